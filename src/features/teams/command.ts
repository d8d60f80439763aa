import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import type { Command } from '../../host/feature.ts';
import { deleteCommand, listCommand, showCommand } from './browse.ts';
import { buildCommand } from './builder/routes.ts';
import { importCommand } from './import.ts';
import { suggestTeams } from './shelf.ts';

const teamOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option.setName('team').setDescription('One of your teams').setRequired(true).setAutocomplete(true);

const definition = new SlashCommandBuilder()
  .setName('team')
  .setDescription('Your teams for Gen 1 battles')
  .addSubcommand((command) => command.setName('import').setDescription('Save a team from a Pokémon Showdown paste'))
  .addSubcommand((command) =>
    command.setName('build').setDescription("Make a team from menus, with any of the 151 or your catches in Bill's PC"),
  )
  .addSubcommand((command) => command.setName('list').setDescription('List your teams'))
  .addSubcommand((command) =>
    command.setName('show').setDescription('Show a team as a paste, to copy or edit').addStringOption(teamOption),
  )
  .addSubcommand((command) => command.setName('delete').setDescription('Delete a team').addStringOption(teamOption));

export const teamCommand: Command = {
  definition,
  routes: new Map([
    ['import', importCommand],
    ['build', buildCommand],
    ['list', listCommand],
    ['show', showCommand],
    ['delete', deleteCommand],
  ]),
  autocomplete: ({ member, focused }, { db }) => suggestTeams(db, member.id, focused.typed),
};
