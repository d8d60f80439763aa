import type { StagedStat } from '../events.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';

export const MAX_STAGE = 6;
export const MAX_STAT = 999;
const PERCENT_BY_STAGE = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function staged(value: number, stage: number): number {
  return ((value * PERCENT_BY_STAGE[stage + MAX_STAGE]!) / 100) | 0;
}

/** Quarters Speed for paralysis or halves Attack for a burn, however often that was done before. */
export function applyStatusPenalty({ pokemon: { status }, active: { stats } }: Side): void {
  if (status === 'paralysis') stats.speed = Math.max(1, stats.speed >> 2);
  else if (status === 'burn') stats.attack = Math.max(1, stats.attack >> 1);
}

function shiftStage({ active }: Side, stat: StagedStat, by: number): boolean {
  const { stages, stats } = active;
  const direction = Math.sign(by);
  if (stages[stat] === direction * MAX_STAGE) return false;
  const stage = Math.max(-MAX_STAGE, Math.min(MAX_STAGE, stages[stat] + by));
  stages[stat] = stage;
  if (stat === 'accuracy' || stat === 'evasion') return true;

  // Glitch: a stat at its limit gives back one stage only, so a sharp change still gains one.
  if (stats[stat] === (by > 0 ? MAX_STAT : 1)) {
    stages[stat] = stage - direction;
    return false;
  }
  // Glitch: the stat is worked out afresh, which drops any penalty for paralysis or a burn.
  const value = Math.max(1, staged(active.unmodified[stat], stage));
  stats[stat] = by > 0 ? Math.min(MAX_STAT, value) : value;
  return true;
}

export function changeStage(battle: Battle, side: Side, stat: StagedStat, by: number): boolean {
  const took = shiftStage(side, stat, by);
  battle.log?.add(side, { type: 'stage', stat, by, stage: side.active.stages[stat], took });
  return took;
}

/** Glitch: whichever stat a move changes, the user's opponent suffers its status penalty once more. */
export function changeStageByMove(battle: Battle, user: Side, stat: StagedStat, by: number): void {
  if (changeStage(battle, by > 0 ? user : user.foe, stat, by)) applyStatusPenalty(user.foe);
}

export function buildRage(battle: Battle, side: Side): void {
  const { volatiles, stages } = side.active;
  if (volatiles.raging && side.pokemon.hp > 0 && stages.attack < MAX_STAGE) changeStage(battle, side, 'attack', 1);
}
