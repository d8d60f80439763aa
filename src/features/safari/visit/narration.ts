import type { Mood } from '../../../engines/safari/catching.ts';
import type { SafariEvent } from '../../../engines/safari/events.ts';
import { speciesName } from '../../../engines/safari/wild.ts';
import { STEPS_BETWEEN_AREAS } from '../../../engines/safari/zone.ts';
import { counted } from '../../../text/format.ts';
import { AREA_NAMES, ROD_NAMES } from '../wording.ts';

export const MOOD_LOOKS: Record<Mood, { emoji: string; label: string; doing: string; colour: number }> = {
  watchful: { emoji: '👀', label: 'Watchful', doing: 'keeps an eye on you', colour: 0x57ab5a },
  eating: { emoji: '😋', label: 'Eating', doing: 'is busy with the food', colour: 0xf0a03c },
  angry: { emoji: '💢', label: 'Angry', doing: 'is fuming', colour: 0xe5534b },
};

/** A ball that holds always wobbles three times. */
const WOBBLES_TO_HOLD = 3;

const wobbling = (times: number): string => `Wobble…${' wobble…'.repeat(times - 1)}`;

export function narrate(event: SafariEvent): string {
  switch (event.type) {
    case 'walk':
      return `👣 You take ${event.taken === 1 ? 'a step' : counted(event.taken, 'step')} through the tall grass.`;
    case 'travel':
      return `🧭 ${STEPS_BETWEEN_AREAS} steps along the path bring you to the **${AREA_NAMES[event.area]} area**.`;
    case 'cast':
      return `🎣 You cast the ${ROD_NAMES[event.rod]}. ${event.bite ? 'The line goes tight!' : 'Nothing bites.'}`;
    case 'appear':
      return `❗ A wild **${speciesName(event)}** ${event.hooked ? 'bursts from the water' : 'springs out'}!`;
    case 'break-free':
      return event.wobbles === 0
        ? `🟢 Your ball sails past ${speciesName(event)}.`
        : `🟢 You throw a ball. ${wobbling(event.wobbles)} and ${speciesName(event)} breaks out!`;
    case 'catch':
      return `🟢 You throw a ball. ${wobbling(WOBBLES_TO_HOLD)} click!\n🎉 **${speciesName(event.wild)} is yours!**`;
    case 'bait':
      return '🍎 You toss some bait.';
    case 'rock':
      return '🪨 You throw a rock.';
    case 'run':
      return `🏃 You leave ${speciesName(event)} in peace.`;
    case 'mood':
      return `${MOOD_LOOKS[event.mood].emoji} ${speciesName(event)} ${MOOD_LOOKS[event.mood].doing}.`;
    case 'flee':
      return `💨 **${speciesName(event)} bolts, and is gone.**`;
    case 'game-over':
      return `📢 **PA:** "Ding-dong! That was the last of your ${event.outOf === 'balls' ? 'Safari Balls' : 'steps'}. Please come back to the gate."`;
  }
}
