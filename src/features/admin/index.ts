import { SlashCommandBuilder } from '@discordjs/builders';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Feature, Route } from '../../host/feature.ts';
import { Refusal, showMatch } from '../../host/reply.ts';
import type { CommandRequest, Request } from '../../host/request.ts';
import { battleIn } from '../battle/index.ts';
import { chooseChannels, chooseClock, chooseGames, openSettings } from './settings.ts';

/** A server can open a command to anyone, so its default permission is not enough. */
function forAdmins<Incoming extends Request>(route: Route<Incoming>): Route<Incoming> {
  return {
    answers: route.answers,
    run: (request, host) =>
      request.canManageServer
        ? route.run(request, host)
        : new Refusal('That needs the **Manage Server** permission. Ask an admin.'),
  };
}

const endBattle: Route<CommandRequest> = {
  answers: 'public',
  async run({ channelId }, host) {
    const battle = await battleIn(host, channelId);
    if (!battle)
      return new Refusal('There is no battle going on here. Use this command in the channel or thread that has it.');
    return showMatch('public', await host.matches.end(battle.id, () => ({ reason: 'admin', winner: null })));
  },
};

const definition = new SlashCommandBuilder()
  .setName('admin')
  .setDescription('Run Tallgrass on this server')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand((command) =>
    command.setName('settings').setDescription('Choose the channels, the games and the turn clock'),
  )
  .addSubcommand((command) => command.setName('end-battle').setDescription("End this channel's battle with no result"));

export const admin: Feature = {
  name: 'admin',
  alwaysOpen: true,
  commands: [
    {
      definition,
      routes: new Map(Object.entries({ settings: forAdmins(openSettings), 'end-battle': forAdmins(endBattle) })),
    },
  ],
  routes: { channels: forAdmins(chooseChannels), games: forAdmins(chooseGames), clock: forAdmins(chooseClock) },
};
