import { z } from 'zod';
import type { Choice, Update } from '../../../engines/plants/battle/battle.ts';
import { battleSchema } from '../../../engines/plants/battle/state.ts';
import { DIFFICULTY_RULES } from '../../../engines/plants/enemies.ts';
import { SUPPLIES } from '../../../engines/plants/rewards.ts';
import { blessingsSchema, difficultySchema, speciesSchema, towerStageSchema } from '../garden/storage.ts';
import { narrate } from './narration.ts';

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
  offer: blessingsSchema,
  /** The garden's prompt once it was paid, for the buttons that pick from the offer. */
  prompt: z.int(),
});

export const fightSchema = z.object({
  venue: venueSchema,
  battle: battleSchema,
  /** The latest lines of narration, and how many more the same click gave before them. */
  story: z.array(z.string()),
  untold: z.int(),
  /** Not the same as the battle's outcome: enemies that win before the player's first turn leave one click to make. */
  isOver: z.boolean(),
  payout: payoutSchema.optional(),
});

export type Fight = z.infer<typeof fightSchema>;
export type Venue = Fight['venue'];
export type Payout = z.infer<typeof payoutSchema>;

const LINES_OF_STORY = 8;
const LINES_OF_ENDING = 3;
const LONGEST_STORY = 1200;

export function newFight(venue: Venue, opening: Update): Fight {
  return { venue, isOver: false, ...withStory(opening) };
}

export function withStory({ battle, events }: Update): Pick<Fight, 'battle' | 'story' | 'untold'> {
  const lines = narrate(battle.fighters, events);
  const story = lines.slice(battle.outcome ? -LINES_OF_ENDING : -LINES_OF_STORY);
  while (story.join('\n').length > LONGEST_STORY) story.shift();
  return { battle, story, untold: lines.length - story.length };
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
