import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { ComponentType, TextInputStyle } from 'discord-api-types/v10';

export interface TextFieldOptions {
  longest: number;
  /** A line under the label. */
  hint?: string;
  /** What the box starts with. */
  value?: string | null;
  placeholder?: string;
  required?: boolean;
  multiline?: boolean;
}

/** A box to type in, which comes back as `click.fields[id]`. It is one optional line, unless told otherwise. */
export function textField(
  id: string,
  label: string,
  { longest, hint, value, placeholder, required = false, multiline }: TextFieldOptions,
): LabelBuilder {
  const input = new TextInputBuilder({
    type: ComponentType.TextInput,
    custom_id: id,
    style: multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
    max_length: longest,
    value: value || undefined,
    placeholder,
    required,
  });
  return new LabelBuilder({ label, description: hint }).setTextInputComponent(input);
}

export function modal(customId: string, title: string, ...fields: LabelBuilder[]): ModalBuilder {
  return new ModalBuilder({ custom_id: customId, title }).addLabelComponents(fields);
}
