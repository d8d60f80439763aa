// The Journey's tables name Pokémon as a player would, and are read once, as they load.
import { findSpecies, type SpeciesId } from '../dex/index.ts';

export interface Specimen {
  readonly species: SpeciesId;
  readonly level: number;
}

export function named(name: string): SpeciesId {
  const species = findSpecies(name);
  if (!species) throw new RangeError(`There is no Pokémon named ${name}.`);
  return species.id;
}

/** Reads "Geodude 12". */
export function specimen(text: string): Specimen {
  const space = text.lastIndexOf(' ');
  return { species: named(text.slice(0, space)), level: Number(text.slice(space)) };
}

/** Reads "Geodude 12, Onix 14". */
export function lineup(text: string): Specimen[] {
  return text.split(', ').map(specimen);
}
