import { ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { customId, entitySelect, id, option, stringSelect, textDisplay } from './components.ts';
import { allDifferent, characters, text } from './fields.ts';

const common = { id, custom_id: customId, required: z.boolean().optional() };
const counts = { min_values: z.int().min(0).max(10).optional(), max_values: z.int().min(1).max(10).optional() };

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    ...common,
    style: z.literal([1, 2]),
    label: text(1, 45).optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine((input) => input.min_length <= input.max_length, 'min_length exceeds max_length.')
  .refine(
    ({ value, min_length, max_length }) =>
      !value || (characters(value) >= min_length && characters(value) <= max_length),
    'The value must be between min_length and max_length in length.',
  );

const input = z
  .discriminatedUnion('type', [
    textInput,
    stringSelect,
    entitySelect,
    z.object({ type: z.literal(ComponentType.FileUpload), ...common, ...counts }),
    z.object({ type: z.literal(ComponentType.RadioGroup), ...common, options: z.array(option).min(2).max(10) }),
    z.object({
      type: z.literal(ComponentType.CheckboxGroup),
      ...common,
      ...counts,
      options: z.array(option).min(1).max(10),
    }),
    z.object({ type: z.literal(ComponentType.Checkbox), ...common, default: z.boolean().optional() }),
  ])
  .refine((value) => !('disabled' in value && value.disabled), 'Nothing in a modal can be disabled.');

const block = z.discriminatedUnion('type', [
  textDisplay,
  z
    .object({
      type: z.literal(ComponentType.Label),
      id,
      label: text(1, 45),
      description: text(0, 100).optional(),
      component: input,
    })
    .refine(({ component }) => !('label' in component), 'An input inside a Label has no label of its own.'),
  z.object({
    type: z.literal(ComponentType.ActionRow),
    id,
    components: z.tuple([textInput.refine(({ label }) => label, 'A text input in a row needs a label.')]),
  }),
]);

export type ModalInput = z.infer<typeof input>;
export type ModalBlock = z.infer<typeof block>;

export function fieldOf(part: ModalBlock): { label: string; input: ModalInput } | undefined {
  if (part.type === ComponentType.TextDisplay) return undefined;
  if (part.type === ComponentType.Label) return { label: part.label, input: part.component };
  return { label: part.components[0].label ?? '', input: part.components[0] };
}

export const modalBody = z
  .object({ custom_id: customId, title: text(1, 45), components: z.array(block).min(1).max(5) })
  .refine(
    ({ components }) => allDifferent(components.flatMap((part) => fieldOf(part)?.input.custom_id ?? [])),
    'Component custom id cannot be duplicated',
  );

export type ModalBody = z.infer<typeof modalBody>;
