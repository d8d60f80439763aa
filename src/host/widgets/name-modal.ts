import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord-api-types/v10';

interface NameQuestion {
  title: string;
  label: string;
  hint: string;
  longest: number;
  required: boolean;
  current?: string;
}

/** The answer comes back as the field `name`. */
export function nameModal(
  customId: string,
  { title, label, hint, longest, required, current }: NameQuestion,
): ModalBuilder {
  const input = new TextInputBuilder()
    .setCustomId('name')
    .setStyle(TextInputStyle.Short)
    .setRequired(required)
    .setMaxLength(longest);
  if (current) input.setValue(current);
  return new ModalBuilder()
    .setCustomId(customId)
    .setTitle(title)
    .addLabelComponents(new LabelBuilder().setLabel(label).setDescription(hint).setTextInputComponent(input));
}
