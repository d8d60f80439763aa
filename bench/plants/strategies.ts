import type { Difficulty } from '../../src/engines/plants/enemies.ts';
import { COMPOST_YIELD, xpToNextLevel } from '../../src/engines/plants/growth.ts';
import { GENERAL_PACK_PRICE, oddsOf, PACKS, type Pack } from '../../src/engines/plants/packs.ts';
import { RARITIES } from '../../src/engines/plants/species/species.ts';
import type { Rng } from '../../src/engines/rng.ts';
import { Gardener } from './gardener.ts';
import { battleAndAdjust } from './newcomer.ts';

/** Look at the enemies, Fight, Auto; in the Tower, Fight, Auto, a blessing. */
const CLICKS_A_FIGHT = 3;
const CLICKS_A_DAY = 30;
const DAYS = 14;
const LEVEL = 10;

/** Takes one step, and returns the clicks that it took. */
type Strategy = (gardener: Gardener) => () => number;

function playToWin(gardener: Gardener): () => number {
  let difficulty: Difficulty = 1;
  let isClimbing = true;
  let week = 0;
  return () => {
    if (gardener.day >= 7 * (week + 1)) [week, isClimbing] = [week + 1, true];
    if (isClimbing) isClimbing = gardener.climb() && gardener.run.length > 0;
    else difficulty = battleAndAdjust(gardener, difficulty);
    return CLICKS_A_FIGHT;
  };
}

export const STRATEGIES: Record<string, Strategy> = {
  'Playing to win': playToWin,
  'Losing on purpose': (gardener) => () => {
    gardener.battle(5, gardener.team.slice(0, 1));
    return CLICKS_A_FIGHT;
  },
  "Replaying the Tower's first five stages": (gardener) => () => {
    if (gardener.run.length === 5) gardener.run = [];
    gardener.climb();
    return CLICKS_A_FIGHT;
  },
  'Trading water and packs back and forth': (gardener) => {
    const fight = playToWin(gardener);
    return () => {
      const { supplies } = gardener;
      if (supplies.tower > 0) gardener.redeemTowerPacks();
      else if (supplies.water < GENERAL_PACK_PRICE) return fight();
      else [supplies.water, supplies.general] = [supplies.water - GENERAL_PACK_PRICE, supplies.general + 1];
      return 1;
    };
  },
};

/** What a pack's plant is expected to compost for: the game's own measure of what rarity is worth. */
function fertilizerIn(pack: Pack): number {
  return RARITIES.reduce((sum, rarity) => sum + (oddsOf(pack)[rarity] * COMPOST_YIELD[rarity]) / 100, 0);
}

/** All that a player holds and has learnt, in water: a general pack at its price, and a level's XP at one. */
function worthInWater({ supplies, xpEarned }: Gardener): number {
  const fertilizer = PACKS.reduce((sum, pack) => sum + supplies[pack] * fertilizerIn(pack), supplies.fertilizer);
  return supplies.water + (fertilizer * GENERAL_PACK_PRICE) / fertilizerIn('general') + xpEarned / xpToNextLevel(LEVEL);
}

/** Over a fortnight, for a team that starts at level 10 and stage 2. */
export function waterPerClick(rng: Rng, strategy: Strategy): number {
  const gardener = new Gardener(rng);
  for (const plant of gardener.team) Object.assign(plant, { level: LEVEL, stage: 2 });
  const before = worthInWater(gardener);
  const step = strategy(gardener);
  let clicks = 0;
  for (; gardener.day < DAYS; gardener.nextDay()) {
    while (clicks < CLICKS_A_DAY * (gardener.day + 1)) clicks += step();
  }
  return (worthInWater(gardener) - before) / clicks;
}
