// What there is to find in the Zone. A site's id is stored, so it never changes.
import type { ItemId } from '../items.ts';

/** The teeth are carried to the warden, and never reach the bag. */
export type Findable = ItemId | 'gold-teeth';

/** A member gets each `prize` once, and then the `afterwards` once in each visit. */
const REWARDS = {
  nugget: { prize: 'nugget', afterwards: 'poke-ball' },
  warden: { prize: 'hm-strength', afterwards: 'potion' },
  'east-max-potion': { prize: 'max-potion', afterwards: 'potion' },
  'full-restore': { prize: 'full-restore', afterwards: 'full-heal' },
  carbos: { prize: 'carbos', afterwards: 'great-ball' },
  'egg-bomb': { prize: 'tm-egg-bomb', afterwards: 'super-potion' },
  protein: { prize: 'protein', afterwards: 'great-ball' },
  'skull-bash': { prize: 'tm-skull-bash', afterwards: 'super-potion' },
  'west-max-potion': { prize: 'max-potion', afterwards: 'potion' },
  'double-team': { prize: 'tm-double-team', afterwards: 'ultra-ball' },
  'max-revive': { prize: 'max-revive', afterwards: 'revive' },
  'gold-teeth': { prize: 'gold-teeth', afterwards: 'hyper-potion' },
  revive: { prize: 'revive', afterwards: 'full-heal' },
  'secret-house': { prize: 'hm-surf', afterwards: 'hp-up' },
} as const satisfies Record<string, { prize: Findable; afterwards: ItemId }>;

export type Site = keyof typeof REWARDS;
export const SITES = Object.keys(REWARDS) as Site[];

/** It is on no list, and is found only by treading on it. */
export const HIDDEN_SITE: Site = 'revive';
export const HOUSES = ['rest-house', 'warden', 'secret-house'] as const;
export type House = (typeof HOUSES)[number];

export function isHouse(name: string | undefined): name is House {
  return HOUSES.some((house) => house === name);
}

export interface Find {
  site: Site;
  item: Findable;
  isPrize: boolean;
}

export interface Haul {
  /** The sites whose prize the member has had, on this visit or before. */
  prizes: Site[];
  /** This visit's. */
  finds: Find[];
}

export function carriesTeeth({ prizes }: Haul): boolean {
  return prizes.includes('gold-teeth') && !prizes.includes('warden');
}

/** What a site would give now. */
export function findAt(haul: Haul, site: Site): Find | undefined {
  if (haul.finds.some((find) => find.site === site)) return undefined;
  if (site === 'warden' && !haul.prizes.includes('gold-teeth')) return undefined;
  const isPrize = !haul.prizes.includes(site);
  return { site, item: REWARDS[site][isPrize ? 'prize' : 'afterwards'], isPrize };
}
