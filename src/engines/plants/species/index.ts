import { GARDEN } from './garden.ts';
import { ICE } from './ice.ts';
import { NOCTURNAL } from './nocturnal.ts';
import { RADIANT } from './radiant.ts';
import type { Rarity, Species } from './species.ts';
import { WILDFLOWER } from './wildflower.ts';

const ALL = { ...RADIANT, ...NOCTURNAL, ...ICE, ...GARDEN, ...WILDFLOWER };

/** Stored in the database and in buttons, so an id never changes. */
export type SpeciesId = keyof typeof ALL;

export const SPECIES: Readonly<Record<SpeciesId, Species>> = ALL;
export const SPECIES_IDS = Object.keys(ALL) as readonly SpeciesId[];

export function isSpeciesId(text: string): text is SpeciesId {
  return Object.hasOwn(SPECIES, text);
}

export function speciesOfRarity(rarity: Rarity): SpeciesId[] {
  return SPECIES_IDS.filter((id) => SPECIES[id].rarity === rarity);
}

/** The plants whose name holds the typed text, whatever its case, spacing or punctuation. */
export function searchSpecies(typed: string): SpeciesId[] {
  const wanted = lettersOf(typed);
  return SPECIES_IDS.filter((id) => {
    const { name, otherSpellings = [] } = SPECIES[id];
    return [name, ...otherSpellings].some((spelling) => lettersOf(spelling).includes(wanted));
  });
}

/** The plant that the text names in full, or the only one that it could mean. */
export function findSpecies(typed: string): SpeciesId | undefined {
  const matches = searchSpecies(typed);
  return matches.length === 1 ? matches[0] : matches.find((id) => lettersOf(id) === lettersOf(typed));
}

function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
