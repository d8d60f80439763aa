import { HAND_SIZE } from '../../../engines/classic/battle.ts';
import type { ClassicEvent } from '../../../engines/classic/events.ts';
import { findSpecies } from '../../../engines/dex/index.ts';
import type { Status } from '../../../engines/gen1/index.ts';
import type { GameEvent } from '../../../host/match/match.ts';
import { asText } from '../../../host/widgets/text.ts';
import { hpChange, isNarrated, type Names, narrateTurn, stanceOf } from '../../battle-view/index.ts';
import { narrate } from '../../commentary/index.ts';
import type { Backdrop, HpChange, SceneSide } from '../../scene/index.ts';
import { hpChange as classicHpChange, startsTurn } from '../classic/state.ts';
import { narrateEvent } from '../classic/wording.ts';
import type { Gen1Event } from '../gen1/state.ts';

/** A Pokémon on the field, as the events so far have left it. */
export interface Fighter extends Pick<SceneSide, 'hasSubstitute' | 'stance'> {
  species: number;
  transformedInto?: number;
  /** Its place in a Gen 1 team, which finds its nickname. */
  slot?: number;
  level?: number;
  hp: number;
  maxHp: number;
  /** Classic's damage can go past the last point of HP, and this shows by how much. */
  hpBeforeHit?: number;
  status?: Status | null;
}

/** By seat. Empty until the leads are out. */
export type Field = (Fighter | undefined)[];

/** How to read one mode's stored events. It uses the figures that they carry, and never the rules. */
export interface ReplayReader<Event extends GameEvent = GameEvent> {
  title: string;
  backdrop: Backdrop;
  teamSize(opening: Event[], seat: number): number;
  /** What the events did to the HP of the Pokémon that the seat has out at their end. */
  hpChange(events: Event[], seat: number, hpBeforeHit?: number): HpChange;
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

export const classicReader: ReplayReader<ClassicEvent> = {
  title: 'Classic',
  backdrop: 'meadow',
  teamSize: () => HAND_SIZE,
  hpChange: classicHpChange,
  startsTurn,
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
        return updateFighter(field, 1 - event.seat, { hp: event.targetHp, hpBeforeHit: field[1 - event.seat]?.hp });
      default:
        return field;
    }
  },

  narrate(events, { trainers }, style) {
    const shown = style === 'markdown' ? trainers.map((name = '') => asText(name)) : trainers;
    return events.map((event) => narrateEvent(event, (seat) => shown[seat] ?? ''));
  },
};

export const gen1Reader: ReplayReader<Gen1Event> = {
  title: 'Gen 1',
  backdrop: 'gym',
  teamSize(opening, seat) {
    const { size = 1, rivalSize = size } = opening.find((event) => event.type === 'start') ?? {};
    return seat === 0 ? size : rivalSize;
  },
  hpChange: (events, seat) => hpChange(events.filter(isNarrated), seat),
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
      case 'transform':
        return updateFighter(field, event.side, { transformedInto: event.into });
      case 'condition-start':
        return event.condition === 'substitute' ? updateFighter(field, event.side, { hasSubstitute: true }) : field;
      case 'substitute-hit':
        return updateFighter(field, event.side, { hasSubstitute: !event.broke });
      case 'charge':
        return updateFighter(field, event.side, { stance: stanceOf(event.move) });
      case 'move':
      case 'hindered':
        return updateFighter(field, event.side, { stance: undefined });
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
