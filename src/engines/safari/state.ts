import { z } from 'zod';
import { MOODS } from './catching.ts';
import { outOfSchema, wildSchema } from './events.ts';
import { AREAS, BALLS, GATE_AREA, HIGHEST_BYTE, STEPS, type Version, VERSIONS } from './zone.ts';

/** For this many steps after an encounter, nothing appears. */
export const SAFE_STEPS = 2;

const upTo = (most: number): z.ZodInt => z.int().min(0).max(most);
const byte = upTo(HIGHEST_BYTE);

const encounterSchema = z.object({
  wild: wildSchema,
  temper: z.object({ catchRate: byte, anger: byte, eating: byte }),
  /** As last announced. It trails the counters by a turn, which is all that the cartridge lets a player know. */
  mood: z.enum(MOODS),
});

export const visitSchema = z
  .object({
    version: z.enum(VERSIONS),
    area: z.enum(AREAS),
    steps: upTo(STEPS),
    balls: upTo(BALLS),
    safeSteps: upTo(SAFE_STEPS),
    encounter: encounterSchema.nullable(),
    /** How many Pokémon have appeared. */
    met: upTo(STEPS),
    catches: z.array(wildSchema).max(BALLS),
    outOf: outOfSchema.nullable(),
  })
  .refine(({ balls, outOf }) => balls > 0 || outOf !== null);

export type Encounter = z.infer<typeof encounterSchema>;
export type Visit = z.infer<typeof visitSchema>;

export function startVisit(version: Version): Visit {
  return {
    version,
    area: GATE_AREA,
    steps: STEPS,
    balls: BALLS,
    safeSteps: 0,
    encounter: null,
    met: 0,
    catches: [],
    outOf: null,
  };
}
