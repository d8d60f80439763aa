import { SlashCommandBuilder } from '@discordjs/builders';
import type { Feature } from '../../host/feature.ts';
import { askToDelete, confirmDelete, keep } from './delete.ts';
import { exportData } from './export.ts';
import { show } from './show.ts';

const definition = new SlashCommandBuilder()
  .setName('profile')
  .setDescription('Records and personal data')
  .addSubcommand((command) =>
    command
      .setName('show')
      .setDescription('Ratings, record, favourite Pokémon and progress in each game')
      .addUserOption((option) => option.setName('member').setDescription('Whose profile; your own if left out')),
  )
  .addSubcommand((command) => command.setName('export').setDescription('Get all your data as a file, in private'))
  .addSubcommand((command) => command.setName('delete').setDescription('Delete all your data; it asks first'));

export const profile: Feature = {
  name: 'profile',
  // No setting may stand between a member and their data, so only `show` checks the channel.
  alwaysOpen: true,
  commands: [{ definition, routes: new Map(Object.entries({ show, export: exportData, delete: askToDelete })) }],
  routes: { delete: confirmDelete, keep },
};
