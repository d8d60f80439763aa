import { pick, pickWeighted, type Random } from '../rng.ts';
import type { Boost } from './effects.ts';
import { RARITIES, type Rarity, type Stats } from './species/species.ts';

/** One thing that a blessing does at the start of every battle. `crit` is in points, the other stats in percent. */
export type Bonus =
  | { kind: 'raise'; stat: keyof Stats | 'crit' | 'healing'; percent: number }
  | { kind: 'lower'; stat: 'attack' | 'defence' | 'speed'; percent: number }
  | { kind: 'boost'; effect: Boost }
  | { kind: 'shield' | 'head-start' | 'revive'; percent: number }
  | { kind: 'ward' | 'expose'; hits: number };

export interface Blessing {
  name: string;
  tier: Rarity;
  bonuses: readonly Bonus[];
}

const ALL = {
  'morning-dew': { name: 'Morning Dew', tier: 'common', bonuses: [{ kind: 'raise', stat: 'health', percent: 6 }] },
  'sharp-thorns': { name: 'Sharp Thorns', tier: 'common', bonuses: [{ kind: 'raise', stat: 'attack', percent: 5 }] },
  'thick-bark': { name: 'Thick Bark', tier: 'common', bonuses: [{ kind: 'raise', stat: 'defence', percent: 8 }] },
  'light-breeze': { name: 'Light Breeze', tier: 'common', bonuses: [{ kind: 'raise', stat: 'speed', percent: 5 }] },
  'lucky-clover': { name: 'Lucky Clover', tier: 'common', bonuses: [{ kind: 'raise', stat: 'crit', percent: 6 }] },
  'dawn-chorus': { name: 'Dawn Chorus', tier: 'common', bonuses: [{ kind: 'boost', effect: 'defence-up' }] },
  'early-bird': { name: 'Early Bird', tier: 'common', bonuses: [{ kind: 'head-start', percent: 20 }] },
  mulch: { name: 'Mulch', tier: 'common', bonuses: [{ kind: 'shield', percent: 10 }] },
  'rich-loam': { name: 'Rich Loam', tier: 'rare', bonuses: [{ kind: 'raise', stat: 'health', percent: 12 }] },
  'long-summer': { name: 'Long Summer', tier: 'rare', bonuses: [{ kind: 'raise', stat: 'attack', percent: 9 }] },
  tailwind: { name: 'Tailwind', tier: 'rare', bonuses: [{ kind: 'boost', effect: 'speed-up' }] },
  'spring-rain': { name: 'Spring Rain', tier: 'rare', bonuses: [{ kind: 'boost', effect: 'regrowth' }] },
  'green-fingers': { name: 'Green Fingers', tier: 'rare', bonuses: [{ kind: 'raise', stat: 'healing', percent: 35 }] },
  bindweed: { name: 'Bindweed', tier: 'rare', bonuses: [{ kind: 'lower', stat: 'speed', percent: 8 }] },
  aphids: { name: 'Aphids', tier: 'rare', bonuses: [{ kind: 'lower', stat: 'attack', percent: 8 }] },
  'cold-frame': { name: 'Cold Frame', tier: 'epic', bonuses: [{ kind: 'shield', percent: 25 }] },
  solstice: { name: 'Solstice', tier: 'epic', bonuses: [{ kind: 'raise', stat: 'attack', percent: 15 }] },
  heartwood: { name: 'Heartwood', tier: 'epic', bonuses: [{ kind: 'raise', stat: 'health', percent: 20 }] },
  hailstorm: { name: 'Hailstorm', tier: 'epic', bonuses: [{ kind: 'expose', hits: 1 }] },
  'root-rot': { name: 'Root Rot', tier: 'epic', bonuses: [{ kind: 'lower', stat: 'defence', percent: 25 }] },
  'bell-jar': { name: 'Bell Jar', tier: 'legendary', bonuses: [{ kind: 'ward', hits: 1 }] },
  glasshouse: { name: 'Glasshouse', tier: 'legendary', bonuses: [{ kind: 'shield', percent: 40 }] },
  'second-spring': { name: 'Second Spring', tier: 'legendary', bonuses: [{ kind: 'revive', percent: 60 }] },
  superbloom: {
    name: 'Superbloom',
    tier: 'legendary',
    bonuses: [
      { kind: 'raise', stat: 'health', percent: 20 },
      { kind: 'raise', stat: 'attack', percent: 20 },
    ],
  },
} satisfies Record<string, Blessing>;

/** Stored with a Tower run, so an id never changes. */
export type BlessingId = keyof typeof ALL;

export const BLESSINGS: Readonly<Record<BlessingId, Blessing>> = ALL;
export const BLESSING_IDS = Object.keys(ALL) as readonly BlessingId[];
export const TIER_WEIGHTS: Record<Rarity, number> = { common: 55, rare: 28, epic: 13, legendary: 4 };

const OFFER_SIZE = 3;

export function blessingsOfTier(tier: Rarity): BlessingId[] {
  return BLESSING_IDS.filter((id) => BLESSINGS[id].tier === tier);
}

/** Three different blessings, each with its tier drawn by weight. */
export function offerBlessings(random: Random): BlessingId[] {
  const offer: BlessingId[] = [];
  while (offer.length < OFFER_SIZE) {
    const tier = pickWeighted(random, RARITIES, (candidate) => TIER_WEIGHTS[candidate]);
    const unoffered = blessingsOfTier(tier).filter((id) => !offer.includes(id));
    offer.push(pick(random, unoffered));
  }
  return offer;
}
