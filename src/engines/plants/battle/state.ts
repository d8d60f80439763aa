import { z } from 'zod';
import { rngStateSchema } from '../../rng-schema.ts';
import { EFFECTS } from '../effects.ts';
import { TEAM_SIZE } from '../growth.ts';
import { SPECIES_IDS } from '../species/index.ts';

const count = z.int().nonnegative();
const positive = z.int().positive();
export const positionSchema = count.lt(2 * TEAM_SIZE);

export const OUTCOMES = ['won', 'lost', 'timed-out', 'gave-up'] as const;

export const effectSchema = z.object({
  id: z.enum(EFFECTS),
  /** The bearer's own turns left; absent for an effect that only hits use up. */
  turns: positive.optional(),
  /** Hits left (Sleep, Vulnerable, Ward), or stacks (Dark Corrosion). */
  count: positive.optional(),
  /** Damage or healing: each turn's, except for Wilt, where it is all that is still to come. */
  amount: count.optional(),
  /** The plant at a Tether's other end. */
  partner: positionSchema.optional(),
});

const fighterSchema = z.object({
  /** Its index among the battle's fighters, by which events and choices name it. */
  position: positionSchema,
  side: z.enum(['player', 'enemy']),
  species: z.enum(SPECIES_IDS),
  level: positive,
  stage: z.literal([1, 2, 3]),
  /** Blessings included. `crit` is a chance and `healing` scales the health it regains, both in percent. */
  stats: z.object({
    health: positive,
    attack: count,
    defence: count,
    speed: positive,
    crit: count,
    healing: count,
  }),
  health: count,
  shield: count,
  /** The share of a whole wait that is left before its turn. Being a share, it survives a change of speed. */
  wait: z.number().nonnegative(),
  cooldowns: z.array(count).length(3),
  effects: z.array(effectSchema),
  turnsTaken: count,
  /** Whether a once-a-battle passive has been used. */
  passiveSpent: z.boolean(),
});

export const battleSchema = z
  .object({
    /** The player's plants, then the enemy's. */
    fighters: z
      .array(fighterSchema)
      .min(2)
      .max(2 * TEAM_SIZE),
    /** The plant whose turn it is. While the battle goes on, one of the player's. */
    active: positionSchema,
    actions: count,
    cunning: count.max(100),
    /** For each revive left to the player, the percentage of health that it restores. */
    revives: z.array(positive),
    outcome: z.enum(OUTCOMES).nullable(),
    rng: rngStateSchema,
  })
  .refine(({ fighters }) => fighters.every((fighter, index) => fighter.position === index), 'Fighters are out of order')
  .refine(({ fighters, active, outcome }) => {
    const fighter = fighters[active];
    return outcome !== null || (fighter?.side === 'player' && fighter.health > 0);
  }, 'An unfinished battle must wait on a standing plant of the player');

export type Battle = z.infer<typeof battleSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Side = Fighter['side'];
export type Outcome = NonNullable<Battle['outcome']>;

/** A skill, by its index, on the plant at a position. A skill that needs no target names its user. */
export interface Move {
  skill: number;
  target: number;
}
