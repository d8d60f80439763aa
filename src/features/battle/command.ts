import { SlashCommandBuilder } from '@discordjs/builders';
import { DIFFICULTIES } from '../../engines/classic/computer.ts';
import { MAX_TEAM_SIZE } from '../../engines/gen1/index.ts';
import type { Command } from '../../host/feature.ts';
import { suggestTeams } from '../teams/index.ts';
import { forfeit, show, statsCommand } from './live-battle.ts';
import { replayCommand, suggestReplays } from './replay/routes.ts';
import { start } from './start.ts';
import { MODE_NAMES } from './terms.ts';
import { LONGEST_NAME } from './trainers.ts';

const asChoices = (values: readonly string[]): { name: string; value: string }[] =>
  values.map((value) => ({ name: value, value }));

const definition = new SlashCommandBuilder()
  .setName('battle')
  .setDescription('Pokémon battles')
  .addSubcommand((command) =>
    command
      .setName('start')
      .setDescription('Start a battle against the computer or another member')
      .addStringOption((option) =>
        option
          .setName('mode')
          .setDescription('The kind of battle; classic if left out')
          .addChoices(asChoices(MODE_NAMES)),
      )
      .addUserOption((option) =>
        option.setName('opponent').setDescription('A member to challenge; the computer if left out'),
      )
      .addStringOption((option) =>
        option.setName('difficulty').setDescription('How well the computer plays').addChoices(asChoices(DIFFICULTIES)),
      )
      .addStringOption((option) =>
        option.setName('name').setDescription('Your trainer name, remembered for next time').setMaxLength(LONGEST_NAME),
      )
      .addStringOption((option) =>
        option
          .setName('rival')
          .setDescription("The computer's name, remembered for next time")
          .setMaxLength(LONGEST_NAME),
      )
      .addStringOption((option) =>
        option
          .setName('team')
          .setDescription('Gen 1: one of your saved teams; a random one if left out')
          .setAutocomplete(true),
      )
      .addIntegerOption((option) =>
        option
          .setName('size')
          .setDescription('Gen 1: Pokémon in each random team; 3 if left out. A saved team sets its own size')
          .setMinValue(1)
          .setMaxValue(MAX_TEAM_SIZE),
      ),
  )
  .addSubcommand((command) => command.setName('show').setDescription("Post this channel's battle again, at the bottom"))
  .addSubcommand((command) =>
    command.setName('stats').setDescription('List your Pokémon in this battle; it costs no turn'),
  )
  .addSubcommand((command) => command.setName('forfeit').setDescription("Give up this channel's battle"))
  .addSubcommand((command) =>
    command
      .setName('replay')
      .setDescription('Step through a finished battle, or download it')
      .addStringOption((option) =>
        option.setName('battle').setDescription('Which one; your latest if left out').setAutocomplete(true),
      ),
  );

export const battleCommand: Command = {
  definition,
  routes: new Map(Object.entries({ start, show, stats: statsCommand, forfeit, replay: replayCommand })),
  autocomplete: (request, host) =>
    request.subcommand === 'replay'
      ? suggestReplays(host, request, request.focused.typed)
      : suggestTeams(host.db, request.member.id, request.focused.typed),
};
