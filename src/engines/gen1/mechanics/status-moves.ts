import { between } from '../../rng.ts';
import { anyOf } from '../bits.ts';
import type { TargetFailure } from '../events.ts';
import type { MoveRule } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import { addPp, slotsWithPp } from '../state/pp.ts';
import type { Side } from '../state/side.ts';
import { changeStageByMove } from './stages.ts';
import { confuse, inflict, statusBlocker } from './status.ts';

export const TRANSFORMED_PP = 5;

/** The copy takes the selected slot, and spends that slot's PP, until the user leaves the field. */
function mimic(battle: Battle, user: Side): void {
  const { moves } = user.foe.active;
  const slot = battle.rng.below(moves.length);
  const copy = moves[slot]!;
  user.active.moves = user.active.moves.with(user.selectedSlot, copy);
  user.foe.show(slot);
  battle.log?.add(user, { type: 'mimic', move: copy.id });
}

function transform(battle: Battle, user: Side): void {
  const { active, foe } = user;
  active.imitate(foe.active);
  active.transformedInto = foe.active.transformedInto || foe.pokemon.build.member.species;
  active.transformedPp = 0;
  for (let slot = 0; slot < active.moves.length; slot++) user.pp = addPp(user.pp, slot, TRANSFORMED_PP);
  battle.log?.add(user, {
    type: 'transform',
    into: active.transformedInto,
    types: active.typing.names,
    stages: { ...active.stages },
  });
}

function conversion(battle: Battle, user: Side): void {
  user.active.typing = user.foe.active.typing;
  battle.log?.add(user, { type: 'conversion', types: user.active.typing.names });
}

/** What stops a status move that has hit this side's Pokémon, or null. */
export function statusMoveBlocker(battle: Battle, target: Side, move: MoveRule): TargetFailure | null {
  const { volatiles } = target.active;
  const shielded = volatiles.substituteHp > 0;
  if (move.status !== null) {
    // Glitch: a Substitute stops poison, but lets sleep and paralysis through.
    if (shielded && (move.status === 'poison' || move.status === 'toxic')) return 'substitute';
    return statusBlocker(battle, target, move.status);
  }
  switch (move.effect) {
    case 'lower':
      if (shielded) return 'substitute';
      return volatiles.mist ? 'mist' : null;
    case 'confuse':
      if (shielded) return 'substitute';
      return volatiles.confusionTurns > 0 ? 'already-affected' : null;
    case 'leech-seed':
      return volatiles.seeded ? 'already-affected' : null;
    case 'disable':
      if (target.pp === 0) return 'nothing-to-disable';
      return volatiles.disabledTurns > 0 ? 'already-affected' : null;
    default:
      return null;
  }
}

/** Picks evenly among the moves that have PP left. */
function disable(battle: Battle, target: Side): void {
  const { moves, volatiles } = target.active;
  const slot = anyOf(battle.rng, slotsWithPp(target.pp));
  volatiles.disabledSlot = slot;
  volatiles.disabledMove = moves[slot]!.id;
  volatiles.disabledTurns = between(battle.rng, 1, 8);
  target.show(slot);
  battle.log?.add(target, { type: 'disable', move: volatiles.disabledMove });
}

/** Plays a status move that has reached the opponent. */
export function useOnFoe(battle: Battle, user: Side, move: MoveRule): void {
  const target = user.foe;
  const reason = statusMoveBlocker(battle, target, move);
  if (reason !== null) return battle.log?.add(target, { type: 'fail', reason });
  if (move.status !== null) return inflict(battle, target, move.status);
  switch (move.effect) {
    case 'lower':
      return changeStageByMove(battle, user, move.stat, -move.amount);
    case 'confuse':
      return confuse(battle, target);
    case 'leech-seed':
      target.active.volatiles.seeded = true;
      return battle.log?.add(target, { type: 'condition-start', condition: 'leech-seed' });
    case 'disable':
      return disable(battle, target);
    case 'mimic':
      return mimic(battle, user);
    case 'transform':
      return transform(battle, user);
    case 'conversion':
      return conversion(battle, user);
    case 'nothing':
      return battle.log?.add(user, { type: 'fail', reason: 'no-effect' });
    default:
      throw new Error(`Move ${move.id} is not a status move aimed at the opponent.`);
  }
}
