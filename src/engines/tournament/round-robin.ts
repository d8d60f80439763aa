import { SPECIES } from '../dex/index.ts';
import { bestDamageChoice } from '../gen1/index.ts';
import { winChance } from '../power/index.ts';
import { Rng } from '../rng.ts';
import { contendersOf, type Pairing, teamsOf } from './entrants.ts';
import type { Format } from './format.ts';
import { type Slice, slicesOf, tallyBattles } from './series.ts';

export type { Pairing };

/** All that decides a tournament's result. */
export type Tournament = Format & {
  /** In each pairing. */
  readonly battles: number;
  readonly seed: number;
};

/** Every species meets every other once, the lower number first. */
export const PAIRINGS: readonly Pairing[] = SPECIES.flatMap(({ id }) =>
  SPECIES.slice(id).map((later): Pairing => [id, later.id]),
);

/** Two numbers for each pairing in turn: the first species' wins, then the second's. */
export type Results = Uint32Array;

/** About a tenth of a second under the `full` rules, so progress is smooth and other work can come in between. */
const BATTLES_IN_A_SLICE = 10_000;

export function tournamentSlices({ battles }: Tournament): Generator<Slice> {
  return slicesOf(PAIRINGS.length, Math.ceil(BATTLES_IN_A_SLICE / battles));
}

function powerWins({ data, battles, seed }: Tournament, index: number): [number, number] {
  const chance = winChance(contendersOf(PAIRINGS[index]!, data));
  if (Number.isInteger(chance)) return [chance * battles, (1 - chance) * battles];
  const coins = Rng.seeded(seed, index);
  let wins = 0;
  for (let battle = 0; battle < battles; battle++) wins += coins.below(2);
  return [wins, battles - wins];
}

function fullWins({ battles, seed }: Tournament, index: number): [number, number] {
  const rngFor = (battle: number): Rng => Rng.seeded(seed, index, battle);
  return tallyBattles(teamsOf(PAIRINGS[index]!), { from: 0, to: battles }, rngFor, () => bestDamageChoice).wins;
}

/** The results of a run of pairings, which are the same however the round robin is cut up. */
export function playPairings(task: Tournament & Slice): Results {
  const winsIn = task.rules === 'power' ? powerWins : fullWins;
  const results = new Uint32Array(2 * (task.to - task.from));
  for (let index = task.from; index < task.to; index++) results.set(winsIn(task, index), 2 * (index - task.from));
  return results;
}

export interface PairingResult {
  readonly pairing: Pairing;
  readonly wins: readonly [number, number];
}

/** A round robin's results, gathered as its slices come in, in any order. */
export class Scoreboard {
  private readonly results: Results = new Uint32Array(2 * PAIRINGS.length);
  played = 0;

  record({ from, to }: Slice, results: Results): void {
    this.results.set(results, 2 * from);
    this.played += to - from;
  }

  resultOf(index: number): PairingResult {
    return { pairing: PAIRINGS[index]!, wins: [this.results[2 * index]!, this.results[2 * index + 1]!] };
  }

  *[Symbol.iterator](): Generator<PairingResult> {
    for (let index = 0; index < PAIRINGS.length; index++) yield this.resultOf(index);
  }
}

/** The whole round robin on this thread. */
export function playTournament(tournament: Tournament): Scoreboard {
  const everything = { from: 0, to: PAIRINGS.length };
  const scoreboard = new Scoreboard();
  scoreboard.record(everything, playPairings({ ...tournament, ...everything }));
  return scoreboard;
}
