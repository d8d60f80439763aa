import type { ClassicBattle } from '../../../engines/classic/battle.ts';
import type { ClassicEvent } from '../../../engines/classic/events.ts';

export interface ClassicState {
  battle: ClassicBattle;
  /** The events that the board narrates, kept here so that drawing it needs no second read. */
  recent: ClassicEvent[];
}
