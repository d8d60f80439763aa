import type { Battle } from '../state/battle.ts';
import { addPp } from '../state/pp.ts';
import type { Side } from '../state/side.ts';

export const TRANSFORMED_PP = 5;

/** The copy takes the selected slot, and spends that slot's PP, until the user leaves the field. */
export function mimic(battle: Battle, user: Side): void {
  const { moves } = user.foe.active;
  const slot = battle.rng.below(moves.length);
  const copy = moves[slot]!;
  user.active.moves = user.active.moves.with(user.selectedSlot, copy);
  user.foe.show(slot);
  battle.log?.add(user, { type: 'mimic', move: copy.id });
}

export function transform(battle: Battle, user: Side): void {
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

export function conversion(battle: Battle, user: Side): void {
  user.active.typing = user.foe.active.typing;
  battle.log?.add(user, { type: 'conversion', types: user.active.typing.names });
}
