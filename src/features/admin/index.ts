import { PermissionFlagsBits } from 'discord-api-types/v10';
import { commandRoute } from '../../host/command.ts';
import type { Feature } from '../../host/feature.ts';
import { Refusal } from '../../host/refusal.ts';
import { showMatch } from '../../host/reply.ts';
import type { Request } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import { battleIn } from '../battle/index.ts';
import { chooseChannels, chooseClock, chooseGames, choosePictures, openSettings } from './settings.ts';
import { chooseSightingChannel, openSightings } from './sightings.ts';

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

const endBattle: Route<Request> = {
  answers: 'public',
  async run({ channelId }, host) {
    const battle = await battleIn(host, channelId);
    if (!battle)
      return new Refusal('There is no battle going on here. Use this command in the channel or thread that has it.');
    return showMatch('public', await host.matches.end(battle.id, () => ({ reason: 'admin', winner: null })));
  },
};

export const admin: Feature = {
  name: 'admin',
  alwaysOpen: true,
  commands: [
    {
      name: 'admin',
      description: 'Run Tallgrass on this server',
      defaultPermissions: PermissionFlagsBits.ManageGuild,
      subcommands: {
        settings: commandRoute({
          description: 'Choose the channels, the games, the turn clock and pictures',
          ...forAdmins(openSettings),
        }),
        sightings: commandRoute({
          description: 'Choose a channel for wild Pokémon to appear in',
          ...forAdmins(openSightings),
        }),
        'end-battle': commandRoute({
          description: "End this channel's battle with no result",
          ...forAdmins(endBattle),
        }),
      },
    },
  ],
  routes: {
    channels: forAdmins(chooseChannels),
    games: forAdmins(chooseGames),
    clock: forAdmins(chooseClock),
    sightings: forAdmins(chooseSightingChannel),
    pictures: forAdmins(choosePictures),
  },
};
