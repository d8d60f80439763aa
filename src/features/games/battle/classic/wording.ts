import type { ClassicEvent } from '../../../../engines/classic/events.ts';
import type { Pokemon } from '../../../../engines/classic/pokemon.ts';
import { TYPE_LOOKS } from '../../../../libraries/pokemon/index.ts';

export const TYPE_CYCLE = 'Grass beats Water, Water beats Fire, Fire beats Grass';

export function hpAndAp({ hp, ap }: Pokemon): string {
  return `${hp} HP · ${ap} AP`;
}

export function handLine(pokemon: Pokemon): string {
  return `${TYPE_LOOKS[pokemon.type].emoji} **${pokemon.name}** ${hpAndAp(pokemon)}`;
}

/** One line for an event. `nameOf` gives a seat's trainer, ready for wherever the line will go. */
export function narrateEvent(event: ClassicEvent, nameOf: (seat: number) => string): string {
  const trainer = nameOf(event.seat);
  const { pokemon } = event;
  switch (event.type) {
    case 'pick':
      return `${trainer} picked ${pokemon}.`;
    case 'send-out':
      return `${trainer} sent out ${pokemon}.`;
    case 'switch':
      return `${trainer} is switching. ${event.withdrawn} came back and ${pokemon} went out.`;
    case 'heal':
      return `${trainer} is healing. ${pokemon} ${event.gain > 0 ? `gained ${event.gain} HP` : 'was already at full HP'}.`;
    case 'miss':
      return `${trainer} is attacking. ${pokemon} used ${event.attack} and missed.`;
    case 'hit': {
      const advantage = event.advantage ? ' Type advantage!' : '';
      return `${trainer} is attacking. ${pokemon} used ${event.attack} and did ${event.damage} damage.${advantage}`;
    }
    case 'knockout':
      return `${trainer}'s ${pokemon} was knocked out!`;
  }
}
