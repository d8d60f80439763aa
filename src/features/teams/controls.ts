import { LabelBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord-api-types/v10';
import { customIds } from '../../host/custom-id.ts';
import { LONGEST_TEAM_NAME, type Team } from './storage.ts';

export const teamsId = customIds('team');

/** A team's revision is its prompt, so a doubled click changes it once. */
export function teamId({ id, revision }: Team, route: string, ...argument: (string | number)[]): string {
  return teamsId(route, { subject: id, prompt: revision, argument: argument.join('.') });
}

export const TEAM_COLOUR = 0x4f9fe8;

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
