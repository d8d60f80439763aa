import { currentStat, fighterAt, isStanding } from './fighter.ts';
import type { Fighter } from './state.ts';

/** Times this close are a tie that rounding has split. */
const TIE = 1e-12;

/** Lets time pass until a plant's turn comes, starts its next wait, and returns it. */
export function advanceTimeline(fighters: readonly Fighter[]): Fighter {
  let next = fighterAt(fighters, 0);
  let soonest = Infinity;
  // The player's plants come first, in slot order, so the first of equals wins a full tie.
  for (const fighter of fighters) {
    if (!isStanding(fighter)) continue;
    const speed = currentStat(fighter, 'speed');
    const time = fighter.wait / speed;
    if (time < soonest - TIE || (time <= soonest + TIE && speed > currentStat(next, 'speed'))) {
      next = fighter;
      soonest = time;
    }
  }
  for (const fighter of fighters) {
    if (isStanding(fighter)) fighter.wait = Math.max(0, fighter.wait - soonest * currentStat(fighter, 'speed'));
  }
  next.wait = 1;
  return next;
}

/** The positions of the plants that act after the present turn, if no speed changes. */
export function comingOrder(fighters: readonly Fighter[], turns: number): number[] {
  const copies = fighters.map((fighter) => ({ ...fighter }));
  return Array.from({ length: turns }, () => advanceTimeline(copies).position);
}
