import { LabelBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord-api-types/v10';
import { LONGEST_TEAM_NAME } from './shelf.ts';

/** One optional line in a modal. */
export function shortField(id: string, label: string, longest: number, value = ''): LabelBuilder {
  const input = new TextInputBuilder()
    .setCustomId(id)
    .setStyle(TextInputStyle.Short)
    .setRequired(false)
    .setMaxLength(longest);
  if (value) input.setValue(value);
  return new LabelBuilder().setLabel(label).setTextInputComponent(input);
}

export function nameField(current: string): LabelBuilder {
  return shortField('name', 'Name', LONGEST_TEAM_NAME, current).setDescription('Only you see it.');
}
