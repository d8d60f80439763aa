import type { ClassicEvent } from '../../../engines/classic/events.ts';
import { findSpecies } from '../../../engines/dex/index.ts';
import { asText } from '../../../host/widgets/text.ts';
import { narrate } from '../classic/narration.ts';
import { changed, type Reel } from './reel.ts';

const MOVES: ClassicEvent['type'][] = ['hit', 'miss', 'heal', 'switch'];

export const classicReel: Reel<ClassicEvent> = {
  title: 'Classic',
  startsTurn: ({ type }) => MOVES.includes(type),
  entrant: ({ type, seat }) => (type === 'send-out' ? seat : undefined),

  follow(field, event) {
    switch (event.type) {
      case 'send-out':
      case 'switch': {
        const species = findSpecies(event.pokemon)?.id;
        return field.with(event.seat, species ? { species, hp: event.hp, maxHp: event.maxHp } : undefined);
      }
      case 'heal':
        return changed(field, event.seat, { hp: event.hp });
      case 'hit':
        return changed(field, 1 - event.seat, { hp: event.targetHp });
      default:
        return field;
    }
  },

  tell(events, { trainers }, style) {
    const names = style === 'markdown' ? trainers.map(asText) : trainers;
    return events.map((event) => narrate(event, (seat) => names[seat] ?? ''));
  },
};
