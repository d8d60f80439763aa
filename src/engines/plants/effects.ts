const HARMFUL_EFFECTS = [
  'wilt',
  'corrosion',
  'chill',
  'sleep',
  'vulnerable',
  'intoxicate',
  'oblivion',
  'madness',
  'tether',
  'attack-down',
  'defence-down',
  'speed-down',
  'crit-down',
] as const;

export const EFFECTS = [
  ...HARMFUL_EFFECTS,
  'attack-up',
  'defence-up',
  'speed-up',
  'crit-up',
  'regrowth',
  'ward',
] as const;

export type EffectId = (typeof EFFECTS)[number];

const HARMFUL: ReadonlySet<EffectId> = new Set(HARMFUL_EFFECTS);

export function isHarmful(effect: EffectId): boolean {
  return HARMFUL.has(effect);
}

/** The effects that have no figures of their own: each lasts {@link BOOST_TURNS}. */
export type Boost = `${'attack' | 'defence' | 'speed' | 'crit'}-${'up' | 'down'}` | 'regrowth';

/** An effect with its figures, as a skill, passive or blessing specifies it. */
export type EffectSpec =
  | { effect: Boost | 'sleep' }
  | { effect: 'wilt'; percent: number }
  | { effect: 'corrosion' | 'chill'; power: number }
  | { effect: 'vulnerable' | 'ward'; hits: number }
  | { effect: 'intoxicate' | 'oblivion' | 'madness' | 'tether'; turns: number };

export const BOOST_PERCENT = 25;
export const BOOST_TURNS = 2;
export const CRIT_BOOST_POINTS = 10;
export const DAMAGE_OVER_TIME_TURNS = 3;
export const MAX_CORROSION_STACKS = 5;
export const HITS_TO_WAKE = 2;
export const VULNERABLE_PERCENT = 50;
export const TETHER_PERCENT = 30;
