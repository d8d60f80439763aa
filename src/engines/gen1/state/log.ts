import type { BattleEvent, Happening } from '../events.ts';
import type { Side } from './side.ts';

/** Call it as `battle.log?.add(…)`: with nobody listening, the event is never even built. */
export class Log {
  readonly events: BattleEvent[];

  constructor(events: BattleEvent[]) {
    this.events = events;
  }

  add(about: Side, happening: Happening): void {
    this.events.push({ ...happening, side: about.id, slot: about.slot, species: about.pokemon.build.member.species });
  }
}
