import { chance } from '../../rng.ts';
import type { MoveRule } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { changeStageByMove } from './stages.ts';
import { cancelRecharge, confuse, inflict, statusBar } from './status.ts';

/** Rolls for what an attack does besides damage. Mist does not stop a stat drop that comes this way. */
export function trySideEffect(battle: Battle, user: Side, move: MoveRule): void {
  const target = user.foe;
  const { status } = move;
  // Body Slam never paralyses a Normal type, nor Ice Beam freezes an Ice type.
  if (status !== null && status !== 'poison' && target.active.typing.has(move.type)) return;
  if (!chance(battle.rng, move.chance, 256)) return;

  if (status !== null) {
    const reason = statusBar(battle, target, status);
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
