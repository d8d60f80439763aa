import type { Habitat } from '../../engines/safari/habitats.ts';
import { type Sighting, speciesName } from '../../engines/safari/wild.ts';
import type { Area, Rod, Version } from '../../engines/safari/zone.ts';
import { asText } from '../../host/widgets/text.ts';

export const COLOURS = { zone: 0x57ab5a, caught: 0xf2c94c, pc: 0x4f9fe8 };

export const VERSION_LOOKS: Record<Version, { name: string; emoji: string; speciality: string }> = {
  red: { name: 'Red version', emoji: '🔴', speciality: 'Has Scyther, but no Pinsir' },
  blue: { name: 'Blue version', emoji: '🔵', speciality: 'Has Pinsir, but no Scyther' },
  yellow: { name: 'Yellow version', emoji: '🟡', speciality: 'Has both, and Cubone, Tangela and Dragonair' },
};

export const AREA_NAMES: Record<Area, string> = { center: 'Center', east: 'East', north: 'North', west: 'West' };
export const ROD_NAMES: Record<Rod, string> = { old: 'Old Rod', good: 'Good Rod', super: 'Super Rod' };

export function placeName({ version, area }: Habitat): string {
  return `${AREA_NAMES[area]} area · ${VERSION_LOOKS[version].name}`;
}

type Named = Sighting & { nickname?: string };

/** For where Markdown is read. */
export function catchLine(caught: Named): string {
  const species = speciesName(caught);
  const names = caught.nickname ? `**${asText(caught.nickname)}** · ${species}` : `**${species}**`;
  return `${names} · Lv ${caught.level}`;
}

/** For a menu, which reads no Markdown. */
export function catchLabel(caught: Named): string {
  return [caught.nickname, speciesName(caught), `Lv ${caught.level}`].filter(Boolean).join(' · ');
}
