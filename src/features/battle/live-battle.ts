import type { Route } from '../../host/feature.ts';
import { forfeitBy } from '../../host/match/endings.ts';
import { boardLink, type Match, seatOf } from '../../host/match/match.ts';
import { act, play } from '../../host/match/play.ts';
import { Refusal, type Reply, showMatch, showScreen } from '../../host/reply.ts';
import type { Click, CommandRequest, Request } from '../../host/request.ts';
import { battleIn } from './channel.ts';
import { modeOf } from './modes.ts';
import { NO_BATTLE, seated } from './seated.ts';

export const playAction: Route<Click> = {
  answers: 'update',
  run: (click, host) => play(host, click, click.argument),
};

/** A player reposts the board at the bottom. A spectator gets a private copy, so the players' buttons stay put. */
export const show: Route<CommandRequest> = {
  answers: 'public',
  async run(request, host) {
    const match = await battleIn(host, request.channelId);
    if (!match) return NO_BATTLE;
    if (seatOf(match, request.member.id) !== undefined) return showMatch('public', match);
    const { embeds } = match.game.draw(match, host);
    return showScreen('private', { content: `You're watching. [Go to the board](${boardLink(match)})`, embeds });
  },
};

export const moveToBottom: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = seated(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;
    const { match } = player;
    const hasMoved = match.messageId !== null && match.messageId !== click.message?.id;
    return hasMoved
      ? new Refusal(`The board has moved already. [Go to the board](${boardLink(match)})`)
      : showMatch('public', match);
  },
};

function showStats(match: Match | undefined, request: Request): Reply {
  const player = seated(match, request);
  if (player instanceof Refusal) return player;
  const mode = modeOf(player.match);
  return mode ? showScreen('private', mode.stats(player.match, player.seat)) : NO_BATTLE;
}

export const statsCommand: Route<CommandRequest> = {
  answers: 'private',
  run: async (request, host) => showStats(await battleIn(host, request.channelId), request),
};

export const statsClick: Route<Click> = {
  answers: 'private',
  run: async (click, host) => showStats(await host.matches.load(click.subject), click),
};

export const forfeit: Route<CommandRequest> = {
  answers: 'public',
  async run(request, host) {
    const battle = await battleIn(host, request.channelId);
    if (!battle) return NO_BATTLE;
    const ended = await host.matches.change(battle.id, (match) => {
      const player = seated(match, request);
      return player instanceof Refusal ? player : { ending: forfeitBy(match, player.seat) };
    });
    return showMatch('public', ended);
  },
};

export const cancel: Route<Click> = {
  answers: 'update',
  run: (click, host) =>
    act(host, click, (match, seat) =>
      match.game.hasBegun(match.state)
        ? new Refusal('The battle has begun. To give it up, use `/battle forfeit`.')
        : { ending: forfeitBy(match, seat) },
    ),
};
