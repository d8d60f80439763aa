import type { ClassicEvent } from '../../../engines/classic/events.ts';

/** One line for an event. `nameOf` gives a seat's trainer, ready for wherever the line will go. */
export function narrate(event: ClassicEvent, nameOf: (seat: number) => string): string {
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
