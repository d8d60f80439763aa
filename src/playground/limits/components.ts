import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, link, mediaUrl, snowflake, text } from './fields.ts';

export const id = z.int().min(0).optional();
export const customId = text(1, 100);

const unicodeEmoji = new RegExp('^\\p{RGI_Emoji}$', 'v');
/** That expression is slow, and a bot uses the same few emoji in every message. */
const knownEmoji = new Set<string>();

function isEmoji(name: string): boolean {
  if (knownEmoji.has(name)) return true;
  const forms = [name, `${name}\uFE0F`, name.replace(/\uFE0F$/, '')];
  if (forms.some((form) => unicodeEmoji.test(form))) knownEmoji.add(name);
  return knownEmoji.has(name);
}

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish(), animated: z.boolean().optional() })
  .refine((value) => value.id ?? isEmoji(value.name ?? ''), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: link(512, ['http', 'https', 'discord']).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.label?.trim() || value.emoji, 'A button needs a label or an emoji.')
  .refine(
    (value) => (value.style === ButtonStyle.Link ? value.url && !value.custom_id : value.custom_id && !value.url),
    'A link button needs a url and no custom id; any other needs a custom id and no url.',
  );

export const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().optional(),
});

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

export const stringSelect = z
  .object({ type: z.literal(ComponentType.StringSelect), ...selectFields, options: z.array(option).min(1).max(25) })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'The option value is already used.')
  .refine((value) => value.min_values <= value.max_values, 'min_values exceeds max_values.')
  .refine((value) => value.max_values <= value.options.length, 'max_values exceeds the number of options.')
  .refine(
    (value) => value.options.filter((choice) => choice.default).length <= value.max_values,
    'More options are chosen by default than max_values allows.',
  );

export const entitySelect = z.object({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  ...selectFields,
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.object({ id: snowflake, type: z.string() }))
    .max(25)
    .optional(),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select menu takes a whole row.',
  );

export const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), id, content: text(1, 4000) });

const media = z.object({ url: mediaUrl });
const picture = z.object({ media, description: text(0, 1024).nullish(), spoiler: z.boolean().optional() });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id });

const blocks = [
  row,
  textDisplay,
  z.object({
    type: z.literal(ComponentType.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({ type: z.literal(ComponentType.MediaGallery), id, items: z.array(picture).min(1).max(10) }),
  z.object({ type: z.literal(ComponentType.File), id, file: z.object({ url: link(2048, ['attachment']) }) }),
  z.object({
    type: z.literal(ComponentType.Separator),
    id,
    divider: z.boolean().optional(),
    spacing: z.literal([1, 2]).optional(),
  }),
] as const;

const container = z.object({
  type: z.literal(ComponentType.Container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topLevelComponent = z.discriminatedUnion('type', [...blocks, container]);

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect | typeof entitySelect>;
export type TopLevelComponent = z.infer<typeof topLevelComponent>;
export type Component = TopLevelComponent | Button | Select | z.infer<typeof thumbnail>;

export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...('components' in component ? flatten(component.components) : []),
    ...('accessory' in component ? [component.accessory] : []),
  ]);
}

export function displayedTexts(components: readonly Component[]): string[] {
  return flatten(components).flatMap((component) => ('content' in component ? [component.content] : []));
}
