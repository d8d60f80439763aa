import { type SpeciesId, speciesById, type Stats } from '../dex/index.ts';
import { MAX_DV, sameStats, statsOf } from '../gen1/team.ts';
import type { Random } from '../rng.ts';

/** What an encounter table holds. */
export interface Sighting {
  readonly species: SpeciesId;
  readonly level: number;
}

/** One individual. It has no stat experience, and in the Zone it is never hurt. */
export interface Wild extends Sighting {
  readonly dvs: Stats;
}

export const DV_VALUES = MAX_DV + 1;

/** The HP DV is made of the lowest bits of the other four. */
export function dvsOf(attack: number, defense: number, speed: number, special: number): Stats {
  const hp = ((attack & 1) << 3) | ((defense & 1) << 2) | ((speed & 1) << 1) | (special & 1);
  return { hp, attack, defense, speed, special };
}

export function rollWild({ species, level }: Sighting, random: Random): Wild {
  const dv = (): number => random.below(DV_VALUES);
  return { species, level, dvs: dvsOf(dv(), dv(), dv(), dv()) };
}

export function wildStats({ species, level, dvs }: Wild): Stats {
  return statsOf({ species, level, dvs, statExperience: sameStats(0) });
}

export function speciesName({ species }: Pick<Sighting, 'species'>): string {
  return speciesById(species).name;
}
