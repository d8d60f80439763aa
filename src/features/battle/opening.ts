import type { Host } from '../../host/host.ts';
import type { Opening } from '../../host/match/change.ts';
import type { GameEvent } from '../../host/match/game.ts';
import { boardLink, type Match, newMatchId, type Seat } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { Refusal } from '../../host/reply.ts';
import type { Request } from '../../host/request.ts';
import { bringTeam } from './brought-team.ts';
import { CHALLENGE_MS, challengeGame, CHALLENGER } from './challenge-game.ts';
import { battleIn, channelBusy, channelKey, checkPermissions } from './channel.ts';
import { battleId } from './controls.ts';
import { MODES, SWITCHES } from './modes.ts';
import { encodeOrder, type Order } from './order.ts';
import { seatsFor } from './trainers.ts';

/** Nobody is kept waiting by a battle against the computer, so its clock is never shorter than this. */
const SOLO_TURN_SECONDS = 600;

type BattleOpening = Opening & { events?: GameEvent[] };

export function checkAllowed({ servers }: Host, request: Request, { mode }: Order): Promise<Refusal | undefined> {
  return servers.check(request, SWITCHES[mode]);
}

/** The battle that an order describes, ready to hold its channel. */
export async function battleOpening(
  host: Host,
  order: Order,
  request: Request,
  seats: Seat[],
): Promise<BattleOpening | Refusal> {
  const closed = await checkAllowed(host, request, order);
  if (closed) return closed;
  const { turnSeconds } = await host.servers.settings(request.guildId);
  const mode = MODES[order.mode];
  const state = mode.begin(order, host, seats);
  if (mode.game.ending(state)) return new Refusal('Neither team could ever hurt the other. Bring a different one.');
  return {
    game: mode.game,
    state,
    events: mode.openingEvents?.(state),
    liveKey: channelKey(request.channelId),
    turnMs: 1000 * (order.against === 'member' ? turnSeconds : Math.max(turnSeconds, SOLO_TURN_SECONDS)),
  };
}

/** Starts a battle against the computer, or challenges `opponent`, in the request's channel. */
export async function openHere(host: Host, request: Request, order: Order, opponent?: Seat): Promise<Match | Refusal> {
  const refusal = (await checkAllowed(host, request, order)) ?? checkPermissions(request);
  if (refusal) return refusal;

  // The thread's match gets its id now, so that a second click on the offer finds it and makes no second thread.
  const threadOffer = battleId('thread', {
    subject: newMatchId(),
    argument: `${opponent?.userId ?? ''}.${encodeOrder(order)}`,
  });
  if (opponent && (await battleIn(host, request.channelId))) return channelBusy(host, request, threadOffer);

  const opened = await open(host, request, order, opponent);
  if (!(opened instanceof KeyTaken)) return opened;
  return opponent ? challengeAlreadyOpen(host, request, opponent) : channelBusy(host, request, threadOffer);
}

export async function open(
  host: Host,
  request: Request,
  order: Order,
  opponent?: Seat,
  id?: string,
): Promise<Match | Refusal> {
  const { own, rival } = await seatsFor(host.db, request.member);
  const team = await bringTeam(host.db, request.member.id, order.team, order.size);
  if (team instanceof Refusal) return team;
  const seats = [{ ...own, team }, opponent ?? rival];
  const opening: BattleOpening | Refusal = opponent
    ? { game: challengeGame, state: { order }, liveKey: challengeKey(request, opponent), turnMs: CHALLENGE_MS }
    : await battleOpening(host, order, request, seats);
  if (opening instanceof Refusal) return opening;
  return host.matches.create({ ...opening, id, place: request, seats });
}

/** A challenge holds only its pair of players in its channel, which keeps a doubled click from pinging twice. */
function challengeKey({ channelId, member }: Request, opponent: Seat): string {
  return `challenge:${channelId}:${[member.id, opponent.userId ?? ''].sort().join(':')}`;
}

async function challengeAlreadyOpen(host: Host, request: Request, opponent: Seat): Promise<Refusal> {
  const challenge = await host.matches.findLive(challengeKey(request, opponent));
  if (!challenge) return new KeyTaken();
  return new Refusal(
    challenge.seats[CHALLENGER]?.userId === request.member.id
      ? `[Your challenge](${boardLink(challenge)}) to them is still open. Wait for their answer, or press **Withdraw** on it.`
      : `They have [already challenged you](${boardLink(challenge)}). Press **Accept** or **Decline** there.`,
  );
}
