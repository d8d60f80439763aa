export type ClassicType = 'Grass' | 'Fire' | 'Water';

export interface Species {
  type: ClassicType;
  hp: number;
  /** Caps the damage roll, and is never spent. */
  ap: number;
  pokedexNumber: number;
}

export const SPECIES = {
  Bulbasaur: { type: 'Grass', hp: 60, ap: 40, pokedexNumber: 1 },
  Bellsprout: { type: 'Grass', hp: 40, ap: 60, pokedexNumber: 69 },
  Oddish: { type: 'Grass', hp: 50, ap: 50, pokedexNumber: 43 },
  Charmander: { type: 'Fire', hp: 25, ap: 70, pokedexNumber: 4 },
  Ninetales: { type: 'Fire', hp: 30, ap: 50, pokedexNumber: 38 },
  Ponyta: { type: 'Fire', hp: 40, ap: 60, pokedexNumber: 77 },
  Squirtle: { type: 'Water', hp: 80, ap: 20, pokedexNumber: 7 },
  Psyduck: { type: 'Water', hp: 70, ap: 40, pokedexNumber: 54 },
  Poliwag: { type: 'Water', hp: 50, ap: 50, pokedexNumber: 60 },
} as const satisfies Record<string, Species>;

export type SpeciesName = keyof typeof SPECIES;

export const SPECIES_NAMES = Object.keys(SPECIES) as SpeciesName[];
