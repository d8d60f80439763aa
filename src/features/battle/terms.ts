import { z } from 'zod';
import { DIFFICULTIES } from '../../engines/classic/computer.ts';
import { FORMATS } from '../../engines/formats/index.ts';
import { MAX_TEAM_SIZE } from '../../engines/gen1/index.ts';

export const MODE_NAMES = ['classic', 'gen1'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** The terms of a battle. They name no member, so a challenge can keep them in its snapshot. */
export const termsSchema = z.object({
  mode: z.enum(MODE_NAMES),
  against: z.enum(['computer', 'member']),
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** Who picks first in a draft. Without it, a coin decides. */
  firstPick: z.coerce
    .number()
    .pipe(z.literal([0, 1]))
    .optional(),
  /** How many Pokémon each side has, where the mode leaves that open. */
  size: z.coerce.number().int().min(1).max(MAX_TEAM_SIZE).optional(),
  /** The id of the saved team that seat 0 brings. */
  team: z.string().optional(),
  /** Gen 1: which teams are allowed. */
  format: z.enum(FORMATS).optional(),
});

export type BattleTerms = z.infer<typeof termsSchema>;

/** The order of the parts in a custom id. Buttons already posted depend on it, so new parts go at the end. */
const PARTS = ['mode', 'against', 'difficulty', 'firstPick', 'size', 'team'] as const;

export function encodeTerms(terms: BattleTerms): string {
  return PARTS.map((part) => terms[part] ?? '').join(',');
}

export function decodeTerms(text: string): BattleTerms | undefined {
  const values = text.split(',');
  return termsSchema.safeParse(Object.fromEntries(PARTS.map((part, index) => [part, values[index] || undefined]))).data;
}
