import { awaitedSeats, type Ending, type Match } from './match.ts';

function opponentOf(match: Match, seat: number): number | null {
  return match.seats.length === 2 ? 1 - seat : null;
}

/** Giving up loses, except before the first turn. */
export function forfeitBy(match: Match, seat: number): Ending {
  return match.game.hasBegun(match.state)
    ? { reason: 'forfeit', winner: opponentOf(match, seat) }
    : { reason: 'cancelled', winner: null };
}

/** The idle player loses, except before the first turn or when everyone is idle. */
export function timeUp(match: Match): Ending {
  const [idle, alsoIdle] = awaitedSeats(match);
  return idle !== undefined && alsoIdle === undefined && match.game.hasBegun(match.state)
    ? { reason: 'timeout', winner: opponentOf(match, idle) }
    : { reason: 'expired', winner: null };
}
