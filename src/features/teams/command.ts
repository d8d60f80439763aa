import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import type { Command, HelpPage } from '../../host/feature.ts';
import { deleteCommand, listCommand, showCommand } from './browse.ts';
import { buildCommand } from './builder/routes.ts';
import { importCommand } from './import.ts';
import { MOST_TEAMS, suggestTeams } from './storage.ts';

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

export const teamsHelp: HelpPage = {
  id: 'teams',
  title: '📋 Teams',
  summary: '`/team build`: your own Pokémon for Gen 1 battles.',
  body: [
    `You can keep ${MOST_TEAMS} teams of one to six Pokémon, with no species twice. They follow you from server to server, and only you see them.`,
    '',
    "- `/team build` makes one from menus, out of all 151 or your catches in Bill's PC",
    '- `/team import` reads a paste from Pokémon Showdown. It needs species and moves; the rest is at its best if left out',
    '- `/team list` and `/team show` give the paste back, and let you edit',
    '- `/team delete` deletes one',
    '',
    'Battle with one by picking it as `team` in `/battle start`. A random team that faces it gets the same levels.',
    '',
    "A catch keeps its nickname, level, DVs and moves, and can be taught others. In a duel with a catch on either side, everyone is raised to level 100. Releasing it from Bill's PC leaves it in your team.",
  ].join('\n'),
};
