import { pick, pickWeighted, type Random, sample } from '../rng.ts';
import { SPECIES, type SpeciesId, speciesOfRarity } from './species/index.ts';
import { PLANT_TYPES, RARITIES, type Rarity, type Role } from './species/species.ts';

export const PACKS = ['general', ...PLANT_TYPES, 'lesser', 'tower'] as const;
export type Pack = (typeof PACKS)[number];

/** Whole-number weights. */
export type Odds = Record<Rarity, number>;

export const GENERAL_PACK_PRICE = 5;
export const TOWER_PACK_WATER = 10;
export const STARTING_PACKS = 2;

const GENERAL_ODDS: Odds = { common: 60, rare: 28, epic: 10, legendary: 2 };
const LESSER_ODDS: Odds = { common: 85, rare: 13, epic: 2, legendary: 0 };
const TOWER_ODDS: Odds = { common: 20, rare: 40, epic: 30, legendary: 10 };
const STARTING_ROLES: Record<Role, number> = { tank: 1, attacker: 2, support: 1 };

export function oddsOf(pack: Pack): Odds {
  if (pack === 'lesser') return LESSER_ODDS;
  return pack === 'tower' ? TOWER_ODDS : GENERAL_ODDS;
}

export function rollRarity(random: Random, odds: Odds): Rarity {
  return pickWeighted(random, RARITIES, (rarity) => odds[rarity]);
}

export function openPack(random: Random, pack: Pack): SpeciesId {
  const ofRarity = speciesOfRarity(rollRarity(random, oddsOf(pack)));
  const ofType = ofRarity.filter((id) => SPECIES[id].type === pack);
  return pick(random, ofType.length > 0 ? ofType : ofRarity);
}

/** Four different commons that make a sound team, so that no one starts with four healers. */
export function startingPlants(random: Random): SpeciesId[] {
  return Object.entries(STARTING_ROLES).flatMap(([role, count]) => {
    const candidates = speciesOfRarity('common').filter((id) => SPECIES[id].role === role);
    return sample(random, candidates, count);
  });
}
