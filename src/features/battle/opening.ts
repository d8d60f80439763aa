import type { Host } from '../../host/host.ts';
import type { Opening } from '../../host/match/change.ts';
import { boardLink, type GameEvent, type Match, newMatchId, type Seat } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { Refusal } from '../../host/refusal.ts';
import type { Place, Request } from '../../host/request.ts';
import { bringTeam } from './brought-team.ts';
import { CHALLENGE_MS, challengeGame, CHALLENGER } from './challenge-game.ts';
import { battleIn, channelBusy, channelKey, checkReach } from './channel.ts';
import { battleId } from './controls.ts';
import { MODES, SWITCHES } from './modes.ts';
import { type BattleTerms, encodeTerms } from './terms.ts';
import { seatsFor } from './trainers.ts';

/** Nobody is kept waiting by a battle against the computer, so its clock is never shorter than this. */
const SOLO_TURN_SECONDS = 600;

type BattleOpening = Opening & { events?: GameEvent[] };

export function checkAllowed({ servers }: Host, request: Request, { mode }: BattleTerms): Promise<Refusal | undefined> {
  return servers.check(request, SWITCHES[mode]);
}

/** Sets up a battle on these terms, keyed to the request's channel. It saves nothing. */
export async function battleOpening(
  host: Host,
  terms: BattleTerms,
  request: Request,
  seats: Seat[],
): Promise<BattleOpening | Refusal> {
  return (await checkAllowed(host, request, terms)) ?? agreedBattleOpening(host, terms, request, seats);
}

/** The same, whatever the server's settings are now: for a battle that was agreed to earlier, as a cup's is. */
export async function agreedBattleOpening(
  host: Host,
  terms: BattleTerms,
  place: Place,
  seats: Seat[],
): Promise<BattleOpening | Refusal> {
  const { turnSeconds } = await host.servers.settings(place.guildId);
  const mode = MODES[terms.mode];
  const state = mode.begin(terms, host, seats);
  if (mode.game.ending(state)) return new Refusal('Neither team could ever hurt the other. Bring a different one.');
  return {
    game: mode.game,
    state,
    events: mode.openingEvents?.(state),
    liveKey: channelKey(place.channelId),
    turnMs: 1000 * (terms.against === 'member' ? turnSeconds : Math.max(turnSeconds, SOLO_TURN_SECONDS)),
  };
}

/** Starts a battle against the computer, or challenges `opponent`, in the request's channel. */
export async function openHere(
  host: Host,
  request: Request,
  terms: BattleTerms,
  opponent?: Seat,
): Promise<Match | Refusal> {
  const refusal = (await checkAllowed(host, request, terms)) ?? (await checkReach(host, request));
  if (refusal) return refusal;

  // The thread's match gets its id now, so that a second click on the offer finds it and makes no second thread.
  const threadOffer = battleId('thread', {
    subject: newMatchId(),
    argument: `${opponent?.userId ?? ''}.${encodeTerms(terms)}`,
  });
  if (opponent && (await battleIn(host, request.channelId))) return channelBusy(host, request, threadOffer);

  const opened = await open(host, request, terms, opponent);
  if (!(opened instanceof KeyTaken)) return opened;
  return opponent ? challengeAlreadyOpen(host, request, opponent) : channelBusy(host, request, threadOffer);
}

export async function open(
  host: Host,
  request: Request,
  terms: BattleTerms,
  opponent?: Seat,
  id?: string,
): Promise<Match | Refusal> {
  const { own, rival } = await seatsFor(host.db, request.member);
  const team = await bringTeam(host.db, request.member.id, terms.team, terms.size);
  if (team instanceof Refusal) return team;
  const seats = [{ ...own, team }, opponent ?? rival];
  const opening: BattleOpening | Refusal = opponent
    ? { game: challengeGame, state: { order: terms }, liveKey: challengeKey(request, opponent), turnMs: CHALLENGE_MS }
    : await battleOpening(host, terms, request, seats);
  if (opening instanceof Refusal) return opening;
  return host.matches.create({ ...opening, id, place: request, seats });
}

/** One open challenge for each pair of members in a channel, so that a doubled click doesn't ping twice. */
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
