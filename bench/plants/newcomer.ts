import type { Difficulty } from '../../src/engines/plants/enemies.ts';
import { MAX_LEVEL } from '../../src/engines/plants/growth.ts';
import type { Rng } from '../../src/engines/rng.ts';
import { Gardener } from './gardener.ts';

const FIGHTS_A_DAY = 10;

/** One up after a win and one down after a defeat, which settles where the team wins about half the time. */
export function battleAndAdjust(gardener: Gardener, difficulty: Difficulty): Difficulty {
  return Math.max(1, Math.min(5, difficulty + (gardener.battle(difficulty) ? 1 : -1))) as Difficulty;
}

export function fightsToUnlockSoil(rng: Rng): number {
  const gardener = new Gardener(rng);
  let difficulty: Difficulty = 1;
  let fights = 0;
  for (gardener.openAll(); !gardener.hasSoil; gardener.openAll(), fights++) {
    difficulty = battleAndAdjust(gardener, difficulty);
  }
  return fights;
}

/**
 * A newcomer in a hurry: a Tower run each week, Battles otherwise, and every Tower pack redeemed for water.
 * One who hoards keeps that water for the last levels, which cost the most XP.
 */
export function daysToGrowTeam(rng: Rng, hoards: boolean): number {
  const gardener = new Gardener(rng);
  let difficulty: Difficulty = 1;
  let isClimbing = false;
  for (; !gardener.isFullyGrown; gardener.nextDay()) {
    isClimbing ||= gardener.day % 7 === 0;
    for (let fight = 0; fight < FIGHTS_A_DAY; fight++) {
      if (isClimbing) isClimbing = gardener.climb() && gardener.run.length > 0;
      else difficulty = battleAndAdjust(gardener, difficulty);
      gardener.redeemTowerPacks();
      gardener.openAll();
      const levelsLeft = gardener.team.reduce((sum, { level }) => sum + MAX_LEVEL - level, 0);
      if (!hoards || gardener.supplies.water >= levelsLeft) gardener.waterTeam();
      gardener.evolveTeam();
    }
    gardener.tendSoil();
  }
  return gardener.day;
}
