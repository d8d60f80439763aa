import { z } from 'zod';
import type { ClassicBattle } from '../../../engines/classic/battle.ts';
import { type ClassicEvent, eventSchema, type Side } from '../../../engines/classic/events.ts';
import { loadBattle, saveBattle } from '../../../engines/classic/snapshot.ts';

const NARRATED_EVENTS = 3;

export interface ClassicState {
  battle: ClassicBattle;
  /** The events that the board narrates, kept here so that drawing it needs no second read. */
  recent: ClassicEvent[];
}

const snapshotSchema = z.object({ battle: z.unknown(), recent: z.array(eventSchema) });

export function loadState(snapshot: unknown): ClassicState {
  const { battle, recent } = snapshotSchema.parse(snapshot);
  return { battle: loadBattle(battle), recent };
}

export function saveState({ battle, recent }: ClassicState): unknown {
  return { battle: saveBattle(battle), recent };
}

export function applyAction(state: ClassicState, side: Side, action: string): ClassicEvent[] {
  const events = state.battle.apply(side, action);
  state.recent = [...state.recent, ...events.filter(({ type }) => type !== 'pick')].slice(-NARRATED_EVENTS);
  return events;
}
