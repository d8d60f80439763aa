// Experience and evolution.
import { SPECIES, type Species, type SpeciesId } from '../dex/index.ts';
import { MAX_LEVEL } from '../gen1/team.ts';
import { type Curve, speciesData } from './species-data.ts';

const CURVES: Record<Curve, (level: number) => number> = {
  fast: (level) => Math.floor((4 * level ** 3) / 5),
  medium: (level) => level ** 3,
  // The formula is below zero at level 1.
  'medium-slow': (level) => Math.max(0, Math.floor((6 * level ** 3) / 5) - 15 * level ** 2 + 100 * level - 140),
  slow: (level) => Math.floor((5 * level ** 3) / 4),
};

/** The experience at which a species reaches a level. */
export function experienceAt(species: SpeciesId, level: number): number {
  return CURVES[speciesData(species).curve](level);
}

export function levelAt(species: SpeciesId, experience: number): number {
  let level = 1;
  while (level < MAX_LEVEL && experienceAt(species, level + 1) <= experience) level++;
  return level;
}

export type Stone = 'fire-stone' | 'water-stone' | 'thunder-stone' | 'leaf-stone' | 'moon-stone';

export type Evolution = { into: SpeciesId } & (
  | { by: 'level'; level: number }
  | { by: 'stone'; stone: Stone }
  | { by: 'trade' }
);

/** What brings each evolved species about: a level, a stone or a trade. The dex says which species it comes from. */
const TRIGGERS: Record<string, number | Stone | 'trade'> = {
  Ivysaur: 16,
  Venusaur: 32,
  Charmeleon: 16,
  Charizard: 36,
  Wartortle: 16,
  Blastoise: 36,
  Metapod: 7,
  Butterfree: 10,
  Kakuna: 7,
  Beedrill: 10,
  Pidgeotto: 18,
  Pidgeot: 36,
  Raticate: 20,
  Fearow: 20,
  Arbok: 22,
  Raichu: 'thunder-stone',
  Sandslash: 22,
  Nidorina: 16,
  Nidoqueen: 'moon-stone',
  Nidorino: 16,
  Nidoking: 'moon-stone',
  Clefable: 'moon-stone',
  Ninetales: 'fire-stone',
  Wigglytuff: 'moon-stone',
  Golbat: 22,
  Gloom: 21,
  Vileplume: 'leaf-stone',
  Parasect: 24,
  Venomoth: 31,
  Dugtrio: 26,
  Persian: 28,
  Golduck: 33,
  Primeape: 28,
  Arcanine: 'fire-stone',
  Poliwhirl: 25,
  Poliwrath: 'water-stone',
  Kadabra: 16,
  Alakazam: 'trade',
  Machoke: 28,
  Machamp: 'trade',
  Weepinbell: 21,
  Victreebel: 'leaf-stone',
  Tentacruel: 30,
  Graveler: 25,
  Golem: 'trade',
  Rapidash: 40,
  Slowbro: 37,
  Magneton: 30,
  Dodrio: 31,
  Dewgong: 34,
  Muk: 38,
  Cloyster: 'water-stone',
  Haunter: 25,
  Gengar: 'trade',
  Hypno: 26,
  Kingler: 28,
  Electrode: 30,
  Exeggutor: 'leaf-stone',
  Marowak: 28,
  Weezing: 35,
  Rhydon: 42,
  Seadra: 32,
  Seaking: 33,
  Starmie: 'water-stone',
  Gyarados: 20,
  Vaporeon: 'water-stone',
  Jolteon: 'thunder-stone',
  Flareon: 'fire-stone',
  Omastar: 40,
  Kabutops: 40,
  Dragonair: 30,
  Dragonite: 55,
};

function evolutionInto({ id: into, name }: Species): Evolution {
  const trigger = TRIGGERS[name]!;
  if (typeof trigger === 'number') return { into, by: 'level', level: trigger };
  return trigger === 'trade' ? { into, by: 'trade' } : { into, by: 'stone', stone: trigger };
}

const EVOLUTIONS = SPECIES.map(({ id }) => SPECIES.filter(({ evolvesFrom }) => evolvesFrom === id).map(evolutionInto));

/** Empty for a final form. Only Eevee has more than one. */
export function evolutionsOf(species: SpeciesId): readonly Evolution[] {
  return EVOLUTIONS[species - 1]!;
}
