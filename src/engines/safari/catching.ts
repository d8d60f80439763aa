import type { Random } from '../rng.ts';
import { BYTE, HIGHEST_BYTE } from './zone.ts';

/** A Safari Ball's first roll runs from 0 to this, so any higher catch rate is no better. */
const HIGHEST_ROLL = 150;
const BALL_FACTOR = 12;
/** The score at which a failed ball gives its first, second and third wobble. */
const WOBBLE_SCORES = [10, 30, 70];

/** The highest second roll that catches. At full HP it is near 85, and only rounding moves it. */
export function hpFactor(maxHp: number): number {
  const scaled = Math.floor((maxHp * HIGHEST_BYTE) / BALL_FACTOR);
  return Math.min(HIGHEST_BYTE, Math.floor(scaled / Math.max(1, Math.floor(maxHp / 4))));
}

export function ballHolds(catchRate: number, maxHp: number, random: Random): boolean {
  return random.below(HIGHEST_ROLL + 1) <= catchRate && random.below(BYTE) <= hpFactor(maxHp);
}

/** The share of rolls for which {@link ballHolds}. */
export function catchChance(catchRate: number, maxHp: number): number {
  return ((Math.min(catchRate, HIGHEST_ROLL) + 1) / (HIGHEST_ROLL + 1)) * ((hpFactor(maxHp) + 1) / BYTE);
}

/** How often a failed ball wobbles, where 0 is a clean miss. Chance has no part in it. */
export function wobbles(catchRate: number, maxHp: number): number {
  const score = Math.floor((hpFactor(maxHp) * Math.floor((catchRate * 100) / HIGHEST_ROLL)) / HIGHEST_BYTE);
  return WOBBLE_SCORES.filter((least) => score >= least).length;
}

/** What bait and rocks have done to a Pokémon. At most one of the counters is above 0. */
export interface Temper {
  /** The working catch rate. */
  readonly catchRate: number;
  readonly anger: number;
  readonly eating: number;
}

export const MOODS = ['watchful', 'eating', 'angry'] as const;
export type Mood = (typeof MOODS)[number];

/** Bait or a rock adds from 1 to this many turns. */
export const MAX_MOOD_TURNS = 5;
const MAX_SPEED_TO_STAY = 127;

const capped = (value: number): number => Math.min(HIGHEST_BYTE, value);

export function calmTemper(speciesRate: number): Temper {
  return { catchRate: speciesRate, anger: 0, eating: 0 };
}

export function afterBait({ catchRate, eating }: Temper, turns: number): Temper {
  return { catchRate: catchRate >> 1, anger: 0, eating: capped(eating + turns) };
}

export function afterRock({ catchRate, anger }: Temper, turns: number): Temper {
  return { catchRate: capped(catchRate * 2), anger: capped(anger + turns), eating: 0 };
}

export function moodOf({ anger, eating }: Temper): Mood {
  if (eating > 0) return 'eating';
  return anger > 0 ? 'angry' : 'watchful';
}

/** Only anger that runs out restores the catch rate, so bait's penalty remains after the Pokémon stops eating. */
export function afterTurn(temper: Temper, speciesRate: number): Temper {
  const { anger, eating } = temper;
  if (eating > 0) return { ...temper, eating: eating - 1 };
  if (anger === 1) return calmTemper(speciesRate);
  return anger > 0 ? { ...temper, anger: anger - 1 } : temper;
}

/** It flees if a byte is below this. The cartridge reads only the low byte of Speed. */
export function fleeThreshold(temper: Temper, speed: number): number {
  const lowByte = speed % BYTE;
  if (lowByte > MAX_SPEED_TO_STAY) return BYTE;
  const watchful = lowByte * 2;
  return { watchful, eating: watchful >> 2, angry: capped(watchful * 2) }[moodOf(temper)];
}
