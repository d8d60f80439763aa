import { ButtonStyle } from 'discord-api-types/v10';
import { commandRoute } from '../../../host/command.ts';
import { drawMatch } from '../../../host/display/draw.ts';
import { withShownSeats } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import {
  awaitedSeats,
  BOARD,
  boardLink,
  forfeitBy,
  type Game,
  type Match,
  seatOf,
  viewOf,
} from '../../../host/match/match.ts';
import {
  act,
  isCurrent,
  loadPlayer,
  notYourTurn,
  type Player,
  playerIn,
  playRoute,
  seatIn,
} from '../../../host/play.ts';
import { Refusal } from '../../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../../host/reply.ts';
import type { Click, Request } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import type { Row } from '../../../host/screen.ts';
import { button, DANGER, menuRow, row } from '../../../host/widgets/controls.ts';
import { msg, t } from '../../../text/messages.ts';
import { challengeGame, CHALLENGER } from './challenge-game.ts';
import { logButton, matchId, PAGES } from './controls.ts';
import { modeOf, MODES } from './modes.ts';
import { battleMeant } from './which-battle.ts';

/** A challenge becomes a battle on the same message, so the buttons of both must accept either game. */
export const BATTLE_GAMES: [Game, ...Game[]] = [challengeGame, ...Object.values(MODES).map(({ game }) => game)];

const NO_BATTLE = new Refusal(msg('There is no battle going on here. Start one with `/battle start`.'));
const BATTLE_OVER = new Refusal(msg('That battle is over. Start another with `/battle start`.'));
const HAS_BEGUN = new Refusal(msg('The battle has begun. To give it up, use `/battle forfeit`.'));

/** A member who is in an open challenge here may take it for a battle, so they are shown the way out of that. */
async function noBattle({ db, matches }: Host, { channelId, member }: Request): Promise<Refusal> {
  const seat = await db.seat.findFirst({
    where: { userId: member.id, match: { channelId, game: challengeGame.name, endedAt: null } },
    orderBy: { seat: 'asc' },
  });
  const challenge = seat && (await matches.load(seat.matchId));
  if (!challenge) return NO_BATTLE;
  return new Refusal(
    seat.seat === CHALLENGER
      ? t(
          'No battle has begun here, as [your challenge]({link}) is still open. To take it back, press **Withdraw** on it.',
          { link: boardLink(challenge) },
        )
      : t('No battle has begun here, but you have [a challenge]({link}). Press **Accept** or **Decline** on it.', {
          link: boardLink(challenge),
        }),
  );
}

/** The member's place in a battle that is still going on. */
export function livePlayer(match: Match | undefined, request: Request): Player | Refusal {
  if (!match) return NO_BATTLE;
  return match.ending ? BATTLE_OVER : playerIn(BATTLE_GAMES, match, request);
}

export const playAction = playRoute(BATTLE_GAMES);

/** Draws the clicked screen again with the bench on it. Nothing is saved, and the moves stay on offer. */
export const openBench: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    const player = await loadPlayer(host, BATTLE_GAMES, click);
    if (player instanceof Refusal) return player;
    const { match, seat } = player;
    if (!isCurrent(match, click)) return showMatch('update', match);
    const awaited = awaitedSeats(match);
    return awaited.includes(seat) ? showMatch('update', match, { page: PAGES.bench }) : notYourTurn(match, awaited);
  },
};

/** A player reposts the board at the bottom. A spectator gets a private copy, so the players' buttons stay put. */
export const show = commandRoute({
  description: msg("Post this channel's battle again, at the bottom"),
  answers: 'public',
  async run(request, host) {
    const match = await battleMeant(host, request, { route: 'show', orChallenge: true });
    if (match instanceof Refusal) return match;
    if (!match) return noBattle(host, request);
    if (seatOf(match, request.member.id) !== undefined) return showMatch('public', match);
    const { embeds, picture, withoutPicture } = await drawMatch(host, match);
    return showScreen('private', {
      content: t("You're watching. [Go to the board]({link})", { link: boardLink(match) }),
      embeds,
      picture,
      withoutPicture,
    });
  },
});

export const showClick: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = livePlayer(await host.matches.load(click.subject), click);
    return player instanceof Refusal ? player : showMatch('public', player.match);
  },
};

/** Boards that an earlier release posted have this button in place of **More**. */
export const moveToBottom: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = livePlayer(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;
    const { match } = player;
    const { messageId } = viewOf(match, BOARD);
    return messageId !== null && messageId !== click.message?.id
      ? new Refusal(t('The board has moved already. [Go to the board]({link})', { link: boardLink(match) }))
      : showMatch('public', match);
  },
};

async function showStats({ servers }: Host, match: Match | undefined, request: Request): Promise<Reply> {
  const [player, mode] = [livePlayer(match, request), match && modeOf(match)];
  if (!match || !mode || match.ending) return player instanceof Refusal ? player : NO_BATTLE;
  const shown = withShownSeats(match, await servers.settings(request.guildId));
  if (!(player instanceof Refusal))
    return showScreen('private', { ...mode.stats(shown, player.seat), rows: moreRows(match) });
  // A spectator must be able to see the board, so a forged button shows nothing of a battle elsewhere.
  if (request.channelId !== match.channelId) return player;
  return showScreen('private', { ...mode.publicStats(shown), rows: [row(logButton(match))] });
}

/** Posting in public and giving up are in a menu, so that a stray tap can do neither. */
function moreRows(match: Match): Row[] {
  const cost = match.game.leavingCost?.(match.state);
  const options = [
    { value: 'bottom', label: t('To bottom'), description: t('Post the board again, below the latest message') },
    cost || match.game.hasBegun(match.state)
      ? { value: 'forfeit', label: t('Give up'), description: cost ?? t('You lose the battle') }
      : { value: 'cancel', label: t('Cancel'), description: t('Nobody loses before the first turn') },
  ];
  return [
    row(logButton(match)),
    menuRow(matchId(match, 'more'), options, { placeholder: t('Move the board, or leave') }),
  ];
}

export const moreMenu: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = livePlayer(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;
    const [choice] = click.values;
    if (choice !== 'forfeit' && choice !== 'cancel') return showMatch('public', player.match);
    return leave(host, click, player.match.id, { onlyIfFree: choice === 'cancel' });
  },
};

/** Before the first turn a member may think that leaving is free, so they are asked first if it is not. */
function askBeforeLeaving(match: Match): Refusal | undefined {
  const cost = !match.game.hasBegun(match.state) && match.game.leavingCost?.(match.state);
  if (!cost) return undefined;
  return new Refusal(t('Give up? {cost}', { cost }), [
    row(
      button(matchId(match, 'play-on'), t('Play on'), { style: ButtonStyle.Primary }),
      button(matchId(match, 'give-up'), t('Give up'), { style: ButtonStyle.Danger }),
    ),
  ]);
}

export const playOn: Route<Click> = {
  answers: 'update',
  run: () => showScreen('update', { content: t('Nothing was given up.') }),
};

/** Gives up once the member has confirmed it. */
export const giveUp: Route<Click> = {
  answers: 'update',
  spends: true,
  async run(click, host) {
    const ended = await host.matches.change(click.subject, (match) => {
      const seat = seatIn(match, click);
      if (seat instanceof Refusal) return seat;
      return match.ending ? undefined : { ending: forfeitBy(match, seat) };
    });
    return showMatch('update', ended);
  },
};

async function leave(host: Host, request: Request, id: string, { onlyIfFree = false } = {}): Promise<Reply> {
  const ended = await host.matches.change(id, (match) => {
    const seat = match.ending ? BATTLE_OVER : seatIn(match, request);
    if (seat instanceof Refusal) return seat;
    if (onlyIfFree && match.game.hasBegun(match.state)) return HAS_BEGUN;
    return askBeforeLeaving(match) ?? { ending: forfeitBy(match, seat) };
  });
  return showMatch('public', ended);
}

export const statsCommand = commandRoute({
  description: msg('List your Pokémon in this battle; it costs no turn'),
  answers: 'private',
  async run(request, host) {
    const match = await battleMeant(host, request, { route: 'stats' });
    if (match instanceof Refusal) return match;
    return match ? showStats(host, match, request) : noBattle(host, request);
  },
});

export const statsClick: Route<Click> = {
  answers: 'private',
  run: async (click, host) => showStats(host, await host.matches.load(click.subject), click),
};

export const forfeit = commandRoute({
  description: msg("Give up this channel's battle"),
  answers: 'public',
  async run(request, host) {
    const battle = await battleMeant(host, request, { route: 'forfeit', look: DANGER, orChallenge: true });
    if (battle instanceof Refusal) return battle;
    return battle ? leave(host, request, battle.id) : noBattle(host, request);
  },
});

export const forfeitClick: Route<Click> = {
  answers: 'public',
  run: (click, host) => leave(host, click, click.subject),
};

export const cancel: Route<Click> = {
  answers: 'update',
  spends: true,
  run: (click, host) =>
    act(host, BATTLE_GAMES, click, (match, seat) =>
      match.game.hasBegun(match.state) ? HAS_BEGUN : (askBeforeLeaving(match) ?? { ending: forfeitBy(match, seat) }),
    ),
};
