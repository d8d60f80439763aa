import { between, chance } from '../../rng.ts';
import type { MoveRule } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { baseDamage, criticalChance, HIGHEST_ROLL, LOWEST_ROLL, rolledDamage } from './damage.ts';

export const FAILED = -1;
const KNOCKOUT_DAMAGE = 65_535;

function ordinaryDamage(battle: Battle, user: Side, move: MoveRule): number {
  const target = user.foe;
  const critical = chance(battle.rng, criticalChance(user, move), 256);
  const base = baseDamage(user, target, move, critical);
  if (battle.log) {
    const multiplier = target.active.typing.multiplier(move.type);
    if (critical) battle.log.add(target, { type: 'critical-hit' });
    if (multiplier !== 1) battle.log.add(target, { type: 'effectiveness', multiplier });
  }
  return base > 1 ? rolledDamage(base, between(battle.rng, LOWEST_ROLL, HIGHEST_ROLL)) : base;
}

/** Twice the battle's last damage, if what the opponent last used and last selected are both Normal or Fighting. */
function counterDamage(battle: Battle, user: Side): number {
  const { lastUsed, selectedMove } = user.foe;
  if (lastUsed.counterable && selectedMove.counterable && battle.lastDamage > 0) return battle.lastDamage * 2;
  battle.log?.add(user, { type: 'fail', reason: 'nothing-to-counter' });
  return FAILED;
}

function psywaveDamage(battle: Battle, user: Side): number {
  const { level } = user.pokemon.build;
  const damage = level === 1 ? 0 : battle.rng.below(level + (level >> 1));
  if (damage > 0) return damage;
  battle.log?.add(user, { type: 'fail', reason: 'fizzled' });
  return FAILED;
}

/** Wrap and Bind hold a Ghost without hurting it, and every later turn repeats the first turn's damage. */
function trapDamage(battle: Battle, user: Side, move: MoveRule): number {
  const { trappingTurns, trappingDamage } = user.active.volatiles;
  if (user.foe.active.typing.isImmuneTo(move.type)) return 0;
  return trappingTurns > 0 ? trappingDamage : ordinaryDamage(battle, user, move);
}

/** Rolls the damage of an attack that has connected, or gives `FAILED`. */
export function attackDamage(battle: Battle, user: Side, move: MoveRule): number {
  if (move.power > 1)
    return move.effect === 'trap' ? trapDamage(battle, user, move) : ordinaryDamage(battle, user, move);
  switch (move.effect) {
    case 'level-damage':
      return user.pokemon.build.level;
    case 'fixed-damage':
      return move.amount;
    case 'super-fang':
      return Math.max(1, user.foe.pokemon.hp >> 1);
    case 'counter':
      return counterDamage(battle, user);
    case 'psywave':
      return psywaveDamage(battle, user);
    case 'one-hit-knockout':
      return KNOCKOUT_DAMAGE;
    default:
      throw new Error(`Move ${move.id} has no way to deal damage.`);
  }
}
