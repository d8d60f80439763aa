import type { BattleEvent, DamageCause } from '../../../engines/plants/battle/events.ts';
import { fighterAt } from '../../../engines/plants/battle/fighter.ts';
import type { Fighter } from '../../../engines/plants/battle/state.ts';
import { EFFECT_TEXT } from '../../../engines/plants/descriptions.ts';
import { SPECIES } from '../../../engines/plants/species/index.ts';
import { listOf } from '../../../host/widgets/text.ts';

/** A skill, or the start of a turn, and what came of it for each plant. */
interface Beat {
  plant?: number;
  headline?: string;
  outcomes: Map<number, string[]>;
}

const CAUSES: Record<Exclude<DamageCause, 'strike'>, string> = {
  wilt: EFFECT_TEXT.wilt.name,
  corrosion: EFFECT_TEXT.corrosion.name,
  chill: EFFECT_TEXT.chill.name,
  tether: EFFECT_TEXT.tether.name,
  intoxicate: 'the splash',
  thorns: 'thorns',
};

export const SIDE_MARKS = { player: '🟢', enemy: '🔴' };

/** A plant is called wild only when the player fields the same kind. */
export function nameIn(fighters: readonly Fighter[], position: number): string {
  const { species, side } = fighterAt(fighters, position);
  const hasTwin = fighters.some((other) => other.species === species && other.side !== side);
  return `${hasTwin && side === 'enemy' ? 'wild ' : ''}${SPECIES[species].name}`;
}

/** One line for each thing that happened. */
export function narrate(fighters: readonly Fighter[], events: readonly BattleEvent[]): string[] {
  let beat: Beat = { outcomes: new Map() };
  const beats = [beat];
  for (const event of events) {
    if (event.type === 'ended') continue;
    if (event.type === 'turn' || event.type === 'skill') {
      beat = { plant: event.plant, outcomes: new Map() };
      if (event.type === 'skill') beat.headline = `${event.maddened ? 'lashes out madly with' : 'uses'} ${event.name}`;
      beats.push(beat);
    } else {
      const outcome = outcomeOf(event);
      if (outcome) beat.outcomes.set(event.plant, [...(beat.outcomes.get(event.plant) ?? []), outcome]);
    }
  }
  return beats
    .filter(({ headline, outcomes }) => headline ?? outcomes.size > 0)
    .map((each) => beatLine(fighters, each));
}

function beatLine(fighters: readonly Fighter[], { plant, headline, outcomes }: Beat): string {
  // Plants that fared alike are named together.
  const namesByOutcome = new Map<string, string[]>();
  for (const [position, parts] of outcomes) {
    const outcome = parts.join(', ');
    namesByOutcome.set(outcome, [...(namesByOutcome.get(outcome) ?? []), nameIn(fighters, position)]);
  }
  const results = [...namesByOutcome].map(([outcome, names]) => `${listOf(names)} ${outcome}`).join('; ');
  if (plant === undefined) return `✨ ${results}.`;
  const mark = SIDE_MARKS[fighterAt(fighters, plant).side];
  if (!headline) return `${mark} ${results}.`;
  return `${mark} **${nameIn(fighters, plant)}** ${headline}: ${results || 'nothing happens'}.`;
}

function outcomeOf(event: Exclude<BattleEvent, { type: 'turn' | 'skill' | 'ended' }>): string | undefined {
  switch (event.type) {
    case 'damaged': {
      if (event.cause !== 'strike') return `−${event.amount} from ${CAUSES[event.cause]}`;
      const notes = [event.crit && 'critical!', event.matchup !== 'even' && event.matchup].filter(Boolean);
      return `**−${event.amount}**${notes.length > 0 ? ` (${notes.join(' ')})` : ''}`;
    }
    case 'healed':
      return `+${event.amount} health`;
    case 'shielded':
      return `+${event.amount} shield`;
    case 'revived':
      return `**grows back** with ${event.health} health`;
    case 'fainted':
      return '**knocked out**';
    case 'passive':
      return `✨*${event.name}*`;
    case 'affected':
      return `+${EFFECT_TEXT[event.effect.id].name}`;
    case 'effect-ended':
      if (event.id === 'sleep') return 'awake again';
      return event.early ? `rid of ${EFFECT_TEXT[event.id].name}` : undefined;
    case 'slept':
      return 'sleeps';
    case 'dodged':
      return 'dodges';
    case 'warded':
      return 'blocks it';
    case 'delayed':
      return 'acts later';
    case 'hastened':
      return 'acts sooner';
  }
}
