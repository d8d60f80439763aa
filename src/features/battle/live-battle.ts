import { commandRoute } from '../../host/command.ts';
import { drawMatch } from '../../host/display/draw.ts';
import { boardLink, forfeitBy, type Game, type Match, seatOf } from '../../host/match/match.ts';
import { act, play, type Player, playerIn, seatIn } from '../../host/play.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import { challengeGame } from './challenge-game.ts';
import { battleIn } from './channel.ts';
import { modeOf, MODES } from './modes.ts';

/** A battle begins as a challenge, on the same message, so a button of either may meet the other. */
export const BATTLE_GAMES: [Game, ...Game[]] = [challengeGame, ...Object.values(MODES).map(({ game }) => game)];

const NO_BATTLE = new Refusal('There is no battle going on here. Start one with `/battle start`.');
const BATTLE_OVER = new Refusal('That battle is over. Start another with `/battle start`.');

/** The member's place in a battle that is still going on. */
export function livePlayer(match: Match | undefined, request: Request): Player | Refusal {
  if (!match) return NO_BATTLE;
  return match.ending ? BATTLE_OVER : playerIn(BATTLE_GAMES, match, request);
}

export const playAction: Route<Click> = {
  answers: 'update',
  run: (click, host) => play(host, BATTLE_GAMES, click, click.argument),
};

/** A player reposts the board at the bottom. A spectator gets a private copy, so the players' buttons stay put. */
export const show = commandRoute({
  description: "Post this channel's battle again, at the bottom",
  answers: 'public',
  async run(request, host) {
    const match = await battleIn(host, request.channelId);
    if (!match) return NO_BATTLE;
    if (seatOf(match, request.member.id) !== undefined) return showMatch('public', match);
    const { embeds, picture } = await drawMatch(host, match);
    return showScreen('private', {
      content: `You're watching. [Go to the board](${boardLink(match)})`,
      embeds,
      picture,
    });
  },
});

export const moveToBottom: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = livePlayer(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;
    const { match } = player;
    const hasMoved = match.messageId !== null && match.messageId !== click.message?.id;
    return hasMoved
      ? new Refusal(`The board has moved already. [Go to the board](${boardLink(match)})`)
      : showMatch('public', match);
  },
};

function showStats(match: Match | undefined, request: Request): Reply {
  const player = livePlayer(match, request);
  if (player instanceof Refusal) return player;
  const mode = modeOf(player.match);
  return mode ? showScreen('private', mode.stats(player.match, player.seat)) : NO_BATTLE;
}

export const statsCommand = commandRoute({
  description: 'List your Pokémon in this battle; it costs no turn',
  answers: 'private',
  run: async (request, host) => showStats(await battleIn(host, request.channelId), request),
});

export const statsClick: Route<Click> = {
  answers: 'private',
  run: async (click, host) => showStats(await host.matches.load(click.subject), click),
};

export const forfeit = commandRoute({
  description: "Give up this channel's battle",
  answers: 'public',
  async run(request, host) {
    const battle = await battleIn(host, request.channelId);
    if (!battle) return NO_BATTLE;
    const ended = await host.matches.change(battle.id, (match) => {
      const seat = match.ending ? BATTLE_OVER : seatIn(match, request);
      return seat instanceof Refusal ? seat : { ending: forfeitBy(match, seat) };
    });
    return showMatch('public', ended);
  },
});

export const cancel: Route<Click> = {
  answers: 'update',
  run: (click, host) =>
    act(host, BATTLE_GAMES, click, (match, seat) =>
      match.game.hasBegun(match.state)
        ? new Refusal('The battle has begun. To give it up, use `/battle forfeit`.')
        : { ending: forfeitBy(match, seat) },
    ),
};
