import type { BattleEvent } from '../../../engines/gen1/index.ts';
import { narrate } from '../../commentary/index.ts';
import { tellTurn } from '../gen1/story.ts';
import type { Gen1Event } from '../gen1/turn.ts';
import { changed, type Reel } from './reel.ts';

/** The replay has its own headings and verdict, but only the narration knows why a battle was drawn. */
function isTold(event: Gen1Event): event is BattleEvent {
  return 'side' in event || (event.type === 'end' && event.outcome === 'draw');
}

export const gen1Reel: Reel<Gen1Event> = {
  title: 'Gen 1',
  startsTurn: ({ type }) => type === 'turn',
  entrant: (event) => (event.type === 'switch' ? event.side : undefined),

  follow(field, event) {
    switch (event.type) {
      case 'switch': {
        const { side, species, slot, level, hp, maxHp, status } = event;
        return field.with(side, { species, slot, level, hp, maxHp, status });
      }
      case 'damage':
      case 'heal':
        return changed(field, event.side, { hp: event.hp });
      case 'faint':
        return changed(field, event.side, { hp: 0, status: null });
      case 'status':
        return changed(field, event.side, { status: event.status });
      case 'cure':
        return changed(field, event.side, { status: null });
      default:
        return field;
    }
  },

  tell(events, cast, style) {
    const told = events.filter(isTold);
    return style === 'markdown'
      ? tellTurn(told, cast)
      : narrate(told, { trainers: cast.trainers, pokemon: cast.nicknames });
  },
};
