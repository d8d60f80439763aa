import type { Random } from '../rng.ts';
import { BYTE, HIGHEST_BYTE } from './zone.ts';

/** A Safari Ball's first roll runs from 0 to this, so any higher catch rate is no better. */
const HIGHEST_ROLL = 150;
const BALL_FACTOR = 12;
/** The score at which a failed ball gives its first, second and third wobble. */
const WOBBLE_SCORES = [10, 30, 70];

/** What the second roll is held against. At full HP it is near 85, and only rounding moves it. */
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
