import { between, chance, pick } from '../../rng.ts';
import type { MoveRule } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { BEST_ACCURACY, connects } from './accuracy.ts';
import { attackDamage, FAILED } from './damage.ts';
import { heal, hurt, hurtSelf, hurtSubstitute } from './hp.ts';
import { buildRage, changeStageByMove } from './stages.ts';
import { cancelRecharge, confuse, cure, inflict, statusBlocker } from './status.ts';

/** How often a multi-hit move strikes, and how many turns a trapping move lasts. */
export const TWO_TO_FIVE = [2, 2, 2, 3, 3, 3, 4, 5];
const CRASH_DAMAGE = 1;

/** Lands one blow, and says whether it broke a Substitute. */
export function strike(battle: Battle, user: Side, move: MoveRule, damage: number): boolean {
  const target = user.foe;
  const { volatiles } = target.active;
  const shielded = volatiles.substituteHp > 0;
  if (shielded) {
    // Glitch: the damage counts in full, however little the Substitute had left.
    battle.lastDamage = damage;
    hurtSubstitute(battle, target, damage);
    if (volatiles.substituteHp === 0) return true;
  } else {
    battle.lastDamage = hurt(battle, target, damage, 'move');
  }
  if (move.effect !== 'plain' && (shielded || damage > 0)) applyRecoilOrDrain(battle, user, move);
  if (!shielded && move.effect !== 'explode') buildRage(battle, target);
  return false;
}

function applyRecoilOrDrain(battle: Battle, user: Side, move: MoveRule): void {
  if (move.effect === 'recoil') {
    hurt(battle, user, Math.max(1, (battle.lastDamage / move.amount) | 0), 'recoil');
  } else if (move.effect === 'drain' || move.effect === 'dream-eater') {
    battle.lastDamage = Math.max(1, battle.lastDamage >> 1);
    heal(battle, user, battle.lastDamage, 'drain');
  }
}

/** Every blow deals the first one's damage, and a broken Substitute ends the series. */
function strikeRepeatedly(battle: Battle, user: Side, move: MoveRule): boolean {
  const planned = move.effect === 'double-hit' ? 2 : pick(battle.rng, TWO_TO_FIVE);
  const damage = attackDamage(battle, user, move);
  let hits = 0;
  let broke = false;
  for (; hits < planned && !broke && user.foe.pokemon.hp > 0; hits++) broke = strike(battle, user, move, damage);
  battle.log?.add(user.foe, { type: 'hit-count', hits });
  return broke;
}

/** The last turn confuses the user whether or not it hits. */
function thrash(battle: Battle, user: Side, move: MoveRule): void {
  const { volatiles } = user.active;
  if (volatiles.thrashTurns === 0) {
    volatiles.thrashTurns = between(battle.rng, 2, 3);
    volatiles.thrashMove = move.id;
    volatiles.lockedAccuracy = BEST_ACCURACY;
  } else if (--volatiles.thrashTurns === 0) {
    confuse(battle, user);
  }
}

function trap(battle: Battle, user: Side): void {
  const { volatiles } = user.active;
  if (volatiles.trappingTurns > 0 || user.foe.pokemon.hp === 0) return;
  volatiles.trappingTurns = pick(battle.rng, TWO_TO_FIVE);
  volatiles.trappingDamage = battle.lastDamage;
  user.foe.active.volatiles.trapped = true;
  battle.log?.add(user.foe, { type: 'condition-start', condition: 'trapped' });
}

function explode(battle: Battle, user: Side): void {
  hurt(battle, user, user.pokemon.hp, 'explosion');
}

/** Trapping, exploding, recharging and Rage. Glitch: breaking a Substitute skips all but the trapping. */
function applyAfterEffects(battle: Battle, user: Side, move: MoveRule, brokeSubstitute: boolean): void {
  const { volatiles } = user.active;
  if (move.effect === 'trap') trap(battle, user);
  if (brokeSubstitute) return;
  if (move.effect === 'explode') {
    explode(battle, user);
  } else if (move.effect === 'recharge' && user.foe.pokemon.hp > 0) {
    volatiles.recharging = true;
    battle.log?.add(user, { type: 'condition-start', condition: 'recharging' });
  } else if (move.effect === 'rage' && !volatiles.raging) {
    volatiles.raging = true;
    volatiles.lockedAccuracy = BEST_ACCURACY;
    battle.log?.add(user, { type: 'condition-start', condition: 'rage' });
  }
}

export function attack(battle: Battle, user: Side, move: MoveRule): void {
  const target = user.foe;
  const { effect } = move;
  if (effect === 'thrash') thrash(battle, user, move);
  else if (effect === 'trap') cancelRecharge(battle, target);

  if (!connects(battle, user, move)) {
    if (effect === 'crash') hurtSelf(battle, user, CRASH_DAMAGE, 'crash');
    else if (effect === 'explode') explode(battle, user);
    return;
  }

  const shielded = target.active.volatiles.substituteHp > 0;
  let broke: boolean;
  if (effect === 'multi-hit' || effect === 'double-hit') {
    broke = strikeRepeatedly(battle, user, move);
  } else {
    const damage = attackDamage(battle, user, move);
    if (damage === FAILED) return;
    broke = strike(battle, user, move, damage);
  }
  if (effect !== 'plain') applyAfterEffects(battle, user, move, broke);

  if (move.sideEffect === null || target.pokemon.hp === 0) return;
  // Glitch: of all side effects, confusion alone passes a Substitute, unless the blow broke it.
  if (!shielded || (move.sideEffect === 'confuse' && !broke)) trySideEffect(battle, user, move);
  if (move.status === 'burn' && target.pokemon.status === 'freeze') cure(battle, target);
}

/** Rolls for what an attack does besides damage. Mist does not stop a stat drop that comes this way. */
function trySideEffect(battle: Battle, user: Side, move: MoveRule): void {
  const target = user.foe;
  const { status } = move;
  // Body Slam never paralyses a Normal type, nor Ice Beam freezes an Ice type.
  if (status !== null && status !== 'poison' && target.active.typing.has(move.type)) return;
  if (!chance(battle.rng, move.chance, 256)) return;

  if (status !== null) {
    const reason = statusBlocker(battle, target, status);
    if (reason === null) inflict(battle, target, status);
    else if (reason === 'freeze-clause') battle.log?.add(target, { type: 'fail', reason });
  } else if (move.sideEffect === 'lower') {
    changeStageByMove(battle, user, move.stat, -1);
  } else if (move.sideEffect === 'flinch') {
    target.active.volatiles.flinching = true;
    cancelRecharge(battle, target);
  } else if (target.active.volatiles.confusionTurns === 0) {
    confuse(battle, target);
  }
}
