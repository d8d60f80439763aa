import { chance, pick, type Random } from '../rng.ts';
import type { Difficulty } from './enemies.ts';
import { PACKS } from './packs.ts';
import { SPECIES, type SpeciesId } from './species/index.ts';
import { towerStage } from './tower.ts';

export const SUPPLIES = ['water', 'fertilizer', ...PACKS] as const;
export type Supply = (typeof SUPPLIES)[number];

/** What a finished fight pays. */
export interface Rewards {
  supplies: Partial<Record<Supply, number>>;
  /** For each plant that fought, before the lowest level's bonus. */
  xp: number;
}

export const LESSER_PACKS_A_DAY = 5;

const WIN_XP = 10;
const WIN_XP_PER_DIFFICULTY = 5;

export function battleWinRewards(random: Random, difficulty: Difficulty, beaten: readonly SpeciesId[]): Rewards {
  const supplies: Rewards['supplies'] = { fertilizer: difficulty };
  for (let index = 0; index < difficulty; index++) {
    // Packs go in pairs, one of each kind; a coin decides the odd one out.
    const isOddOneOut = difficulty % 2 === 1 && index === difficulty - 1;
    const isTyped = isOddOneOut ? chance(random, 1, 2) : index % 2 === 1;
    const pack = isTyped ? SPECIES[pick(random, beaten)].type : 'general';
    supplies[pack] = (supplies[pack] ?? 0) + 1;
  }
  return { supplies, xp: WIN_XP + WIN_XP_PER_DIFFICULTY * difficulty };
}

export function towerWinRewards(stage: number, prizeIsDue: boolean): Rewards {
  const { prize } = towerStage(stage);
  return { supplies: prizeIsDue ? { [prize.item]: prize.count } : {}, xp: 2 * stage };
}

/** A defeat in the Tower has no difficulty, and pays no XP. */
export function defeatRewards(difficulty: Difficulty | undefined, lesserPacksToday: number): Rewards {
  return {
    supplies: lesserPacksToday < LESSER_PACKS_A_DAY ? { lesser: 1 } : {},
    xp: difficulty === undefined ? 0 : 2 + difficulty,
  };
}
