import { startBattle, update, type Lineup } from '../../src/engines/plants/battle/battle.ts';
import { BLESSINGS, offerBlessings, type BlessingId } from '../../src/engines/plants/blessings.ts';
import type { Plant, Stage } from '../../src/engines/plants/growth.ts';
import { startingPlants } from '../../src/engines/plants/packs.ts';
import { SPECIES_IDS } from '../../src/engines/plants/species/index.ts';
import { RARITIES } from '../../src/engines/plants/species/species.ts';
import type { StrategyId } from '../../src/engines/plants/strategies.ts';
import { rollTowerEnemies, TOWER_HEIGHT, towerOpposition } from '../../src/engines/plants/tower.ts';
import { Rng, sample } from '../../src/engines/rng.ts';

/** Runs a trial many times, on a generator that no other sample shares. */
export type Repeat = <T>(times: number, trial: (rng: Rng) => T) => T[];

interface FightResult {
  won: boolean;
  decisions: number;
  /** Whether it ran into the limit on actions. */
  stalled: boolean;
}

export function fightOnAuto(rng: Rng, lineup: Lineup, strategy?: StrategyId): FightResult {
  const { battle } = startBattle(lineup, Rng.seeded(rng.next()));
  if (battle.outcome) return { won: battle.outcome === 'won', decisions: 0, stalled: battle.outcome === 'timed-out' };
  const end = update(battle, 'auto', strategy);
  const decisions = end.events.filter(
    (event) => event.type === 'skill' && event.plant < lineup.team.length && !event.maddened,
  );
  return {
    won: end.battle.outcome === 'won',
    decisions: decisions.length,
    stalled: end.battle.outcome === 'timed-out',
  };
}

export function randomTeam(rng: Rng, level: number, stage: Stage): Plant[] {
  return sample(rng, SPECIES_IDS, 4).map((species) => ({ species, level, stage }));
}

export function startingTeam(rng: Rng): Plant[] {
  return startingPlants(rng).map((species) => ({ species, level: 1, stage: 1 }));
}

/** The highest tier of three on offer. */
export function takeBlessing(rng: Rng): BlessingId {
  const tier = (id: BlessingId): number => RARITIES.indexOf(BLESSINGS[id].tier);
  return offerBlessings(rng).reduce((best, id) => (tier(id) > tier(best) ? id : best));
}

/** The number of stages cleared. */
export function climbTower(rng: Rng, team: Plant[]): number {
  const blessings: BlessingId[] = [];
  for (let stage = 1; stage <= TOWER_HEIGHT; stage++) {
    const opposition = towerOpposition(stage, rollTowerEnemies(rng, stage));
    if (!fightOnAuto(rng, { team, blessings, ...opposition }).won) return stage - 1;
    blessings.push(takeBlessing(rng));
  }
  return TOWER_HEIGHT;
}
