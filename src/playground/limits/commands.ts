import { ApplicationCommandOptionType as OptionType, ApplicationCommandType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, characters, text } from './fields.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Name is invalid.')
  .refine((value) => value === value.toLowerCase(), 'Name must be lower case.');

const localizations = z.record(z.string(), text(1, 100)).nullish();

export const choices = z
  .array(
    z.object({ name: text(1, 100), name_localizations: localizations, value: z.union([text(0, 100), z.number()]) }),
  )
  .max(25);

export type Choice = z.infer<typeof choices>[number];

const optionFields = z.object({
  type: z.enum(OptionType),
  name,
  name_localizations: localizations,
  description: text(1, 100),
  description_localizations: localizations,
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export type CommandOption = z.infer<typeof optionFields> & { options?: CommandOption[] };

export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((child) => child.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

export function suitsType(type: OptionType, value: unknown): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return Number.isFinite(value);
  return type === OptionType.String && typeof value === 'string';
}

/** Discord leaves false flags and empty lists out of the options that it echoes. */
function withoutDefaults(option: CommandOption): CommandOption {
  const isDefault = (value: unknown): boolean =>
    value === false || value === null || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(option).filter(([, value]) => !isDefault(value))) as CommandOption;
}

const options: z.ZodType<CommandOption[]> = z
  .array(
    optionFields
      .extend({ options: z.lazy(() => options).optional() })
      .refine(nestsProperly, 'The deepest nesting is command, group, subcommand.')
      .refine((option) => !(option.autocomplete && option.choices?.length), 'Autocomplete excludes choices.')
      .refine(
        (option) => (option.choices ?? []).every(({ value }) => suitsType(option.type, value)),
        "A choice must be of its option's type.",
      )
      .transform(withoutDefaults),
  )
  .max(25)
  .refine((list) => allDifferent(list.map((option) => option.name)), 'Option names must be unique.')
  .refine((list) => list.every(isBranch) || !list.some(isBranch), 'Subcommands exclude other options.')
  .refine(
    (list) => list.every((option, index) => !option.required || index === 0 || list[index - 1]?.required),
    'Required options must be placed before non-required options.',
  );

type Sized = Partial<Omit<CommandOption, 'type'>> & { value?: string | number };

function size(part: Sized): number {
  const longest = (plain?: string, localized?: Record<string, string> | null): number =>
    Math.max(...[plain, ...Object.values(localized ?? {})].map(characters));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    characters(part.value?.toString());
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, child) => sum + size(child), own);
}

const command = z
  .object({
    type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
    name: text(1, 32),
    name_localizations: localizations,
    description: text(0, 100).default(''),
    description_localizations: localizations,
    options: options.optional(),
    default_member_permissions: z
      .union([z.string().regex(/^\d+$/), z.int().transform(String)])
      .nullable()
      .default(null),
    dm_permission: z.boolean().default(true),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0]),
    nsfw: z.boolean().default(false),
    handler: z.literal([1, 2]).optional(),
  })
  .refine(
    (value) => value.type !== ApplicationCommandType.ChatInput || name.safeParse(value.name).success,
    'Command name is invalid.',
  )
  .refine(
    ({ type, description }) =>
      type === ApplicationCommandType.PrimaryEntryPoint ||
      (type === ApplicationCommandType.ChatInput) === (description !== ''),
    'A slash command needs a description, and a context menu command has none.',
  )
  .refine((value) => size(value) <= 8000, 'Command exceeds maximum size (8000).');

export const commandList = z
  .array(command)
  .refine((list) => allDifferent(list.map((each) => `${each.type} ${each.name}`)), 'Command names must be unique.');

export type CommandBody = z.infer<typeof command>;
