import { z } from 'zod';
import { EFFECTS } from '../effects.ts';
import { type Matchup, MATCHUPS } from '../species/species.ts';
import { effectSchema, OUTCOMES, positionSchema as plant } from './state.ts';

const INDIRECT_CAUSES = ['wilt', 'corrosion', 'chill', 'tether', 'intoxicate', 'thorns', 'thirst'] as const;

/** What dealt some damage. */
export type DamageSource =
  | { cause: 'strike'; crit: boolean; matchup: Matchup }
  | { cause: (typeof INDIRECT_CAUSES)[number] };

const count = z.int().nonnegative();
const damaged = z.object({ type: z.literal('damaged'), plant, amount: count, health: count, shield: count });

/**
 * `plant` is a fighter's position, and `name` is the id of a skill or a passive. `health`, `shield`, `wait` and `effect`
 * are the values after the event.
 */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('turn'), plant }),
  z.object({ type: z.literal('skill'), plant, name: z.string(), target: plant, maddened: z.boolean() }),
  z.object({ type: z.literal('passive'), plant, name: z.string() }),
  z.object({ type: z.literal(['slept', 'fainted', 'dodged', 'warded']), plant }),
  z.discriminatedUnion('cause', [
    damaged.extend({ cause: z.literal('strike'), crit: z.boolean(), matchup: z.enum(MATCHUPS) }),
    damaged.extend({ cause: z.enum(INDIRECT_CAUSES) }),
  ]),
  z.object({ type: z.literal(['healed', 'revived']), plant, amount: count, health: count }),
  z.object({ type: z.literal('shielded'), plant, amount: count, shield: count }),
  z.object({ type: z.literal(['delayed', 'hastened']), plant, wait: z.number().nonnegative() }),
  z.object({ type: z.literal('affected'), plant, effect: effectSchema }),
  z.object({ type: z.literal('effect-ended'), plant, id: z.enum(EFFECTS), early: z.boolean() }),
  z.object({ type: z.literal('ended'), outcome: z.enum(OUTCOMES) }),
]);

export type BattleEvent = z.infer<typeof eventSchema>;
