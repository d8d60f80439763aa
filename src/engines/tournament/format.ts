import type { DataSetName } from '../power/index.ts';

export const RULE_SETS = ['power', 'full'] as const;
export const DATA_SET_NAMES = ['gen1', 'modern'] as const satisfies readonly DataSetName[];

export type RuleSet = (typeof RULE_SETS)[number];

/** `full` battles are Generation 1's, so they have no other data. */
export type Format =
  | { readonly rules: 'power'; readonly data: DataSetName }
  | { readonly rules: 'full'; readonly data: 'gen1' };

/** Battles in each pairing of a tournament, unless more or fewer are asked for. */
export const USUAL_BATTLES: Readonly<Record<RuleSet, number>> = { power: 1, full: 100 };

/** The generator takes 32 bits of seed. */
export const MAX_SEED = 2 ** 32 - 1;

/** The format with these names, if there is one. */
export function formatOf(rules: string, data: string): Format | undefined {
  if (rules === 'power' && (data === 'gen1' || data === 'modern')) return { rules, data };
  return rules === 'full' && data === 'gen1' ? { rules, data } : undefined;
}
