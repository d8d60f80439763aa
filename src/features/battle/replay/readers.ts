import type { ClassicEvent } from '../../../engines/classic/events.ts';
import { findSpecies } from '../../../engines/dex/index.ts';
import type { BattleEvent, Status } from '../../../engines/gen1/index.ts';
import type { GameEvent } from '../../../host/match/match.ts';
import { asText } from '../../../host/widgets/text.ts';
import { narrate } from '../../commentary/index.ts';
import { narrateEvent } from '../classic/wording.ts';
import { type Names, narrateTurn } from '../gen1/narration.ts';
import type { Gen1Event } from '../gen1/state.ts';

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
export interface ReplayReader<Event extends GameEvent = GameEvent> {
  title: string;
  startsTurn(event: Event): boolean;
  /** The seat that the event sends a Pokémon out for, if it does. */
  seatSendingOut(event: Event): number | undefined;
  fieldAfter(field: Field, event: Event): Field;
  narrate(events: Event[], names: Names, style: 'markdown' | 'plain'): string[];
}

export interface Turn {
  events: GameEvent[];
  /** As it stands at the turn's end. */
  field: Field;
}

function updateFighter(field: Field, seat: number, change: Partial<Fighter>): Field {
  return field.map((fighter, index) => (fighter && index === seat ? { ...fighter, ...change } : fighter));
}

/** Turn 0 is the opening. A replacement opens the next turn, so that a turn with a knockout ends showing 0 HP. */
export function splitIntoTurns(reader: ReplayReader, events: GameEvent[]): Turn[] {
  let turn: Turn = { events: [], field: [undefined, undefined] };
  const turns = [turn];
  let isBetweenTurns = false;
  let { field } = turn;
  let waiting: GameEvent[] = [];

  for (const event of events) {
    const seat = reader.seatSendingOut(event);
    if (seat !== undefined && field[seat]?.hp === 0) isBetweenTurns = true;
    field = reader.fieldAfter(field, event);
    if (reader.startsTurn(event)) {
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

const CLASSIC_MOVES: ClassicEvent['type'][] = ['hit', 'miss', 'heal', 'switch'];

export const classicReader: ReplayReader<ClassicEvent> = {
  title: 'Classic',
  startsTurn: ({ type }) => CLASSIC_MOVES.includes(type),
  seatSendingOut: ({ type, seat }) => (type === 'send-out' ? seat : undefined),

  fieldAfter(field, event) {
    switch (event.type) {
      case 'send-out':
      case 'switch': {
        const species = findSpecies(event.pokemon)?.id;
        return field.with(event.seat, species ? { species, hp: event.hp, maxHp: event.maxHp } : undefined);
      }
      case 'heal':
        return updateFighter(field, event.seat, { hp: event.hp });
      case 'hit':
        return updateFighter(field, 1 - event.seat, { hp: event.targetHp });
      default:
        return field;
    }
  },

  narrate(events, { trainers }, style) {
    const shown = style === 'markdown' ? trainers.map(asText) : trainers;
    return events.map((event) => narrateEvent(event, (seat) => shown[seat] ?? ''));
  },
};

/** The replay has its own headings and verdict, but only the narration knows why a battle was drawn. */
function isNarrated(event: Gen1Event): event is BattleEvent {
  return 'side' in event || (event.type === 'end' && event.outcome === 'draw');
}

export const gen1Reader: ReplayReader<Gen1Event> = {
  title: 'Gen 1',
  startsTurn: ({ type }) => type === 'turn',
  seatSendingOut: (event) => (event.type === 'switch' ? event.side : undefined),

  fieldAfter(field, event) {
    switch (event.type) {
      case 'switch': {
        const { side, species, slot, level, hp, maxHp, status } = event;
        return field.with(side, { species, slot, level, hp, maxHp, status });
      }
      case 'damage':
      case 'heal':
        return updateFighter(field, event.side, { hp: event.hp });
      case 'faint':
        return updateFighter(field, event.side, { hp: 0, status: null });
      case 'status':
        return updateFighter(field, event.side, { status: event.status });
      case 'cure':
        return updateFighter(field, event.side, { status: null });
      default:
        return field;
    }
  },

  narrate(events, names, style) {
    const narrated = events.filter(isNarrated);
    return style === 'markdown'
      ? narrateTurn(narrated, names)
      : narrate(narrated, { trainers: names.trainers, pokemon: names.nicknames });
  },
};
