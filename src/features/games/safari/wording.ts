import { ITEMS } from '../../../engines/items.ts';
import type { Findable, House } from '../../../engines/safari/finds.ts';
import type { Habitat } from '../../../engines/safari/habitats.ts';
import type { Area, Rod, Version } from '../../../engines/safari/zone.ts';

export const VERSION_LOOKS: Record<Version, { name: string; emoji: string; speciality: string }> = {
  red: { name: 'Red version', emoji: '🔴', speciality: 'Has Scyther, but no Pinsir' },
  blue: { name: 'Blue version', emoji: '🔵', speciality: 'Has Pinsir, but no Scyther' },
  yellow: { name: 'Yellow version', emoji: '🟡', speciality: 'Has both, and Cubone, Tangela and Dragonair' },
};

export const AREA_NAMES: Record<Area, string> = { center: 'Center', east: 'East', north: 'North', west: 'West' };
export const ROD_NAMES: Record<Rod, string> = { old: 'Old Rod', good: 'Good Rod', super: 'Super Rod' };

export const HOUSE_NAMES: Record<House, string> = {
  'rest-house': 'Rest house',
  warden: "Warden's house",
  'secret-house': 'Secret House',
};

export function itemName(item: Findable): string {
  return item === 'gold-teeth' ? 'Gold Teeth' : ITEMS[item].name;
}

export function placeName({ version, area }: Habitat): string {
  return `${AREA_NAMES[area]} area · ${VERSION_LOOKS[version].name}`;
}
