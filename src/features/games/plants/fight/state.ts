import { z } from 'zod';
import type { Choice, Update } from '../../../../engines/plants/battle/battle.ts';
import type { BattleEvent } from '../../../../engines/plants/battle/events.ts';
import { battleSchema } from '../../../../engines/plants/battle/state.ts';
import { DIFFICULTY_RULES } from '../../../../engines/plants/enemies.ts';
import { SUPPLIES } from '../../../../engines/plants/rewards.ts';
import { DEFAULT_STRATEGY } from '../../../../engines/plants/strategies.ts';
import {
  blessingsSchema,
  difficultySchema,
  speciesSchema,
  strategySchema,
  towerStageSchema,
} from '../garden/storage.ts';
import { narrate, recap } from './narration.ts';

const venueSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('battle'), difficulty: difficultySchema }),
  z.object({ kind: z.literal('tower'), stage: towerStageSchema }),
]);

const payoutSchema = z.object({
  supplies: z.partialRecord(z.enum(SUPPLIES), z.int()),
  growth: z.array(z.object({ species: speciesSchema, xp: z.int(), level: z.int(), levelledUp: z.boolean() })),
  /** The difficulty that this win opened. */
  opened: difficultySchema.optional(),
  isNewBest: z.boolean().optional(),
  /** When the stage next pays, if this win did not. */
  prizeDueAt: z.number().optional(),
  offer: blessingsSchema,
  /** The garden's prompt once it was paid, for the buttons that pick from the offer. */
  prompt: z.int(),
});

const fightSchema = z.object({
  venue: venueSchema,
  battle: battleSchema,
  /** The latest lines of narration, and how many more the same click gave before them. */
  story: z.array(z.string()),
  untold: z.int(),
  /** The same lines in brief. */
  recap: z.array(z.string()).default([]),
  /** By position, the health and shield that the last press cost each plant, less what it healed. */
  losses: z.array(z.int()).default([]),
  strategy: strategySchema.default(DEFAULT_STRATEGY),
  /** Not the same as the battle's outcome: enemies that win before the player's first turn leave one click to make. */
  isOver: z.boolean(),
  payout: payoutSchema.optional(),
});

export type Fight = z.infer<typeof fightSchema>;
export type Venue = Fight['venue'];
export type Payout = z.infer<typeof payoutSchema>;

const LINES_OF_STORY = 6;

/** Format 1 also ended Sleep after three turns. A plant that was saved asleep now sleeps as any other does. */
export function loadFight(snapshot: unknown): Fight {
  const fight = fightSchema.parse(snapshot);
  for (const effect of fight.battle.fighters.flatMap(({ effects }) => effects)) {
    if (effect.id === 'sleep') delete effect.turns;
  }
  return fight;
}

export function newFight(venue: Venue, opening: Update, strategy = DEFAULT_STRATEGY): Fight {
  return { venue, strategy, isOver: false, ...withStory(opening) };
}

export function withStory({ battle, events }: Update): Pick<Fight, 'battle' | 'story' | 'untold' | 'recap' | 'losses'> {
  const lines = narrate(battle.fighters, events);
  const story = lines.slice(-LINES_OF_STORY);
  return {
    battle,
    story,
    untold: lines.length - story.length,
    recap: recap(battle.fighters, events).slice(-LINES_OF_STORY),
    losses: battle.fighters.map(({ position }) => events.reduce((sum, event) => sum + lossIn(event, position), 0)),
  };
}

function lossIn(event: BattleEvent, position: number): number {
  if (event.type !== 'damaged' && event.type !== 'healed') return 0;
  return event.plant !== position ? 0 : event.amount * (event.type === 'damaged' ? 1 : -1);
}

export function venueTitle(venue: Venue): string {
  return `${venue.kind === 'tower' ? '🗼' : '⚔️'} ${venueName(venue)}`;
}

export function venueName(venue: Venue): string {
  return venue.kind === 'tower'
    ? `Tower stage ${venue.stage}`
    : `${DIFFICULTY_RULES[venue.difficulty].name}, difficulty\u00a0${venue.difficulty}`;
}

/** A choice as it stands in a custom id and in the match's log. */
export function actionOf(choice: Choice): string {
  return typeof choice === 'string' ? choice : `skill-${choice.skill}-${choice.target}`;
}

/** Closes a fight that was decided before the player's first turn. */
export const CONTINUE = 'continue';
