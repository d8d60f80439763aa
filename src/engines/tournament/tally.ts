import { type Chooser, playOut, startBattle, type Team } from '../gen1/index.ts';
import { Rng } from '../rng.ts';

/** The sum of some battles between the same two sides. */
export interface Tally {
  battles: number;
  wins: [number, number];
  draws: number;
  turns: number;
}

export function emptyTally(): Tally {
  return { battles: 0, wins: [0, 0], draws: 0, turns: 0 };
}

export function addTally(total: Tally, { battles, wins, draws, turns }: Tally): void {
  total.battles += battles;
  total.wins[0] += wins[0];
  total.wins[1] += wins[1];
  total.draws += draws;
  total.turns += turns;
}

/** Numbered items from `from` up to, but not including, `to`. */
export interface Slice {
  readonly from: number;
  readonly to: number;
}

export function* slicesOf(total: number, size: number): Generator<Slice> {
  for (let from = 0; from < total; from += size) yield { from, to: Math.min(total, from + size) };
}

/**
 * Plays battles under the `full` rules with no clauses. Each has a generator of its own, from its number,
 * so a result never depends on how the battles were shared out.
 */
export function tallyBattles(
  teams: readonly [Team, Team],
  { from, to }: Slice,
  rngFor: (battle: number) => Rng,
  chooserFor: (battle: number, side: 0 | 1) => Chooser,
): Tally {
  const opening = startBattle(teams, { rng: Rng.seeded(0) });
  const battle = opening.clone();
  const tally = emptyTally();
  for (let index = from; index < to; index++) {
    battle.copyFrom(opening);
    battle.rng.copyFrom(rngFor(index));
    const outcome = playOut(battle, chooserFor(index, 0), chooserFor(index, 1));
    if (outcome === 'draw') tally.draws++;
    else tally.wins[outcome]++;
    tally.battles++;
    tally.turns += battle.turn;
  }
  return tally;
}
