import type { Status } from '../../../engines/gen1/index.ts';
import type { GameEvent } from '../../../host/match/game.ts';
import type { Cast } from '../gen1/cast.ts';

/** A Pokémon on the field, as the events so far have left it. */
export interface Fighter {
  species: number;
  /** Its place in a Gen 1 team, which finds its nickname. */
  slot?: number;
  level?: number;
  hp: number;
  maxHp: number;
  status?: Status | null;
}

/** By seat. Empty until the leads are out. */
export type Field = (Fighter | undefined)[];

/** How to read one mode's stored events. It uses the figures that they carry, and never the rules. */
export interface Reel<Event extends GameEvent = GameEvent> {
  title: string;
  startsTurn(event: Event): boolean;
  /** The seat that the event sends a Pokémon out for, if it does. */
  entrant(event: Event): number | undefined;
  /** The field after the event. */
  follow(field: Field, event: Event): Field;
  tell(events: Event[], cast: Cast, style: 'markdown' | 'plain'): string[];
}

export interface Turn {
  events: GameEvent[];
  /** As it stands at the turn's end. */
  field: Field;
}

export function changed(field: Field, seat: number, change: Partial<Fighter>): Field {
  return field.map((fighter, index) => (fighter && index === seat ? { ...fighter, ...change } : fighter));
}

/** Turn 0 is the opening. A replacement opens the next turn, so that the turn of a knockout ends on the empty bar. */
export function splitIntoTurns(reel: Reel, events: GameEvent[]): Turn[] {
  let turn: Turn = { events: [], field: [undefined, undefined] };
  const turns = [turn];
  let isBetweenTurns = false;
  let { field } = turn;
  let waiting: GameEvent[] = [];

  for (const event of events) {
    const entrant = reel.entrant(event);
    if (entrant !== undefined && field[entrant]?.hp === 0) isBetweenTurns = true;
    field = reel.follow(field, event);
    if (reel.startsTurn(event)) {
      turn = { events: waiting, field };
      turns.push(turn);
      [waiting, isBetweenTurns] = [[], false];
    }
    if (isBetweenTurns) {
      waiting.push(event);
    } else {
      turn.events.push(event);
      turn.field = field;
    }
  }
  turn.events.push(...waiting);
  turn.field = field;
  return turns;
}
