import { SPECIES, type SpeciesId } from './species/index.ts';
import type { Rarity } from './species/species.ts';

const HOUR_MS = 60 * 60 * 1000;

export const PLANTS_TO_UNLOCK_SOIL = 8;
export const SEED_COOLDOWN_MS = 24 * HOUR_MS;
export const SOIL_STAGE_MS = HOUR_MS;
export const SOIL_STAGES: Record<Rarity, number> = { common: 2, rare: 3, epic: 4, legendary: 5 };

/** In fertilizer; the first plot is free. */
const PLOT_PRICES = [0, 10, 20, 30, 40];
export const MAX_PLOTS = PLOT_PRICES.length;

/** What grows in a plot. */
export interface Crop {
  species: SpeciesId;
  /** How many stages fertilizer has finished. */
  stagesGrown: number;
  /** When the present stage began to fill, in milliseconds. */
  since: number;
}

export type CropState = 'filling' | 'hungry' | 'ripe';

export function nextPlotPrice(plotsOwned: number): number | undefined {
  return PLOT_PRICES[plotsOwned];
}

export function stagesToRipen(species: SpeciesId): number {
  return SOIL_STAGES[SPECIES[species].rarity];
}

export function filledAt(crop: Crop): number {
  return crop.since + SOIL_STAGE_MS;
}

export function cropState(crop: Crop, now: number): CropState {
  if (crop.stagesGrown >= stagesToRipen(crop.species)) return 'ripe';
  return now >= filledAt(crop) ? 'hungry' : 'filling';
}

export function isSeedReady(lastTakenAt: number | undefined, now: number): boolean {
  return lastTakenAt === undefined || now >= lastTakenAt + SEED_COOLDOWN_MS;
}
