import { CANNOT_MOVE } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { NO_TOXIC_COUNT } from '../state/volatiles.ts';
import { cure } from './status.ts';

function clear({ active }: Side): void {
  const { volatiles } = active;
  active.resetStats();
  volatiles.reflect = volatiles.lightScreen = volatiles.mist = volatiles.focusEnergy = volatiles.seeded = false;
  volatiles.confusionTurns = volatiles.disabledTurns = 0;
  volatiles.toxicCount = NO_TOXIC_COUNT;
}

/** Clears both sides' stages and most conditions, and cures the opponent but not the user. */
export function haze(battle: Battle, user: Side): void {
  const target = user.foe;
  clear(user);
  clear(target);
  battle.log?.add(user, { type: 'haze' });

  const { status } = target.pokemon;
  if (status === 'sleep' || status === 'freeze') target.selectedMove = target.queuedMove = CANNOT_MOVE;
  cure(battle, target);

  if (user.pokemon.status !== 'toxic') return;
  user.pokemon.status = 'poison';
  battle.log?.add(user, { type: 'status', status: 'poison' });
}
