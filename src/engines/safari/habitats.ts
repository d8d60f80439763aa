import { findSpecies, type Species, type SpeciesId } from '../dex/index.ts';
import { speciesData } from '../pokemon/species-data.ts';
import {
  GRASS,
  GRASS_WEIGHTS,
  type Table,
  WATER,
  YELLOW_CATCH_RATES,
  YELLOW_SUPER_ROD,
  ZONE_NAMES,
  type ZoneSpecies,
} from './tables.ts';
import { type Sighting, speciesName } from './wild.ts';
import type { Area, Rod, Version } from './zone.ts';

/** Somewhere to meet Pokémon: an area's grass, or its water with one rod. */
export interface Habitat {
  readonly version: Version;
  readonly area: Area;
  readonly rod?: Rod;
}

export interface Slot extends Sighting {
  readonly weight: number;
}

const idOf = (name: string): SpeciesId => (findSpecies(name) as Species).id;

/** Everything that can be caught in any version, in Pokédex order. */
export const ZONE_SPECIES: readonly SpeciesId[] = ZONE_NAMES.map(idOf).toSorted((a, b) => a - b);

function tableOf({ version, area, rod }: Habitat): Table {
  if (!rod) return { entries: GRASS[version][area], weights: GRASS_WEIGHTS };
  if (rod === 'super' && version === 'yellow') return YELLOW_SUPER_ROD[area === 'center' ? 'center' : 'elsewhere'];
  return WATER[rod];
}

const slotsByEntries = new Map<Table['entries'], readonly Slot[]>();

export function slotsOf(habitat: Habitat): readonly Slot[] {
  const { entries, weights } = tableOf(habitat);
  const slots =
    slotsByEntries.get(entries) ??
    entries.map((entry, slot) => {
      const [name = '', level] = entry.split(' ');
      return { species: idOf(name), level: Number(level), weight: weights[slot] as number };
    });
  slotsByEntries.set(entries, slots);
  return slots;
}

export function catchRateOf(sighting: Sighting, version: Version): number {
  const name = speciesName(sighting) as ZoneSpecies;
  return (version === 'yellow' ? YELLOW_CATCH_RATES[name] : undefined) ?? speciesData(sighting.species).catchRate;
}
