import type { Random } from '../../rng.ts';
import type { BattleEvent } from './events.ts';
import { passiveOf } from './fighter.ts';
import type { Battle, Fighter } from './state.ts';

/** A battle while it is being changed: its state, its chance, and what has happened so far. */
export interface Field extends Omit<Battle, 'rng'> {
  random: Random;
  events: BattleEvent[];
}

export function announcePassive(field: Field, fighter: Fighter): void {
  field.events.push({ type: 'passive', plant: fighter.position, name: passiveOf(fighter).name });
}
