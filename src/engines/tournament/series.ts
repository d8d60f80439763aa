import { type Chooser, computerChooser, DIFFICULTIES, randomChoice, type Team } from '../gen1/index.ts';
import { Rng } from '../rng.ts';
import { type Slice, type Tally, tallyBattles } from './tally.ts';

export const POLICIES = ['random', ...DIFFICULTIES] as const;
export type Policy = (typeof POLICIES)[number];

/** Many battles between two teams. */
export interface Series {
  readonly teams: readonly [Team, Team];
  readonly policies: readonly [Policy, Policy];
  readonly seed: number;
}

/** Enough for a slice to outweigh the cost of handing it to a thread, and few enough for progress to show. */
const BATTLES_IN_A_SLICE: Readonly<Record<Policy, number>> = { random: 2000, easy: 50, normal: 10, hard: 1 };

export function seriesSliceSize({ policies }: Series): number {
  return Math.min(...policies.map((policy) => BATTLES_IN_A_SLICE[policy]));
}

export function playSeries({ teams, policies, seed, ...slice }: Series & Slice): Tally {
  const chooserFor = (battle: number, side: 0 | 1): Chooser => {
    const policy = policies[side];
    return policy === 'random' ? randomChoice : computerChooser(policy, Rng.seeded(seed, 1 + side, battle));
  };
  return tallyBattles(teams, slice, (battle) => Rng.seeded(seed, 0, battle), chooserFor);
}
