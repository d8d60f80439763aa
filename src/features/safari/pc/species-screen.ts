import { EmbedBuilder } from '@discordjs/builders';
import type { SpeciesId } from '../../../engines/dex/index.ts';
import { type Habitat, slotsOf, ZONE_SPECIES } from '../../../engines/safari/habitats.ts';
import { speciesName } from '../../../engines/safari/wild.ts';
import { AREAS, RODS, type Version, VERSIONS } from '../../../engines/safari/zone.ts';
import type { Screen } from '../../../host/reply.ts';
import { AREA_NAMES, COLOURS, ROD_NAMES, VERSION_LOOKS } from '../wording.ts';
import type { Bookmark } from './bookmark.ts';
import { backRow } from './screens.ts';

/** Where a species lives in one version, or nothing if it is not there. */
function haunts(species: SpeciesId, version: Version): string {
  const livesIn = (habitat: Habitat): boolean => slotsOf(habitat).some((slot) => slot.species === species);
  return [undefined, ...RODS]
    .flatMap((rod) => {
      const areas = AREAS.filter((area) => livesIn({ version, area, rod }));
      const where = areas.length === AREAS.length ? 'any area' : areas.map((area) => AREA_NAMES[area]).join(', ');
      if (areas.length === 0) return [];
      if (!rod) return [where];
      return [areas.length === AREAS.length ? ROD_NAMES[rod] : `${ROD_NAMES[rod]} in ${where}`];
    })
    .join(', ');
}

/** Versions that agree share one mention. */
function whereToLook(species: SpeciesId): string {
  const versionsByHaunts = new Map<string, string>();
  for (const version of VERSIONS) {
    const where = haunts(species, version);
    if (where) versionsByHaunts.set(where, (versionsByHaunts.get(where) ?? '') + VERSION_LOOKS[version].emoji);
  }
  return [...versionsByHaunts].map(([where, versions]) => `${versions} ${where}`).join(' ');
}

export function drawSpecies(caught: SpeciesId[], from: Bookmark): Screen {
  const have = ZONE_SPECIES.filter((species) => caught.includes(species));
  const missing = ZONE_SPECIES.filter((species) => !caught.includes(species));
  const paragraphs = [
    have.length > 0 && `✅ ${have.map((species) => speciesName({ species })).join(', ')}`,
    missing.length > 0 ? 'Still to catch, and where:' : 'That is every species in the Zone. The warden is speechless.',
  ].filter(Boolean);
  const hints = missing.map((species) => `**${speciesName({ species })}** ${whereToLook(species)}`);
  const embed = new EmbedBuilder()
    .setColor(COLOURS.pc)
    .setTitle(`📖 ${have.length} of ${ZONE_SPECIES.length} species caught`)
    .setDescription([paragraphs.join('\n\n'), ...hints].join('\n'))
    .setFooter({ text: 'The dots are versions: Red, Blue and Yellow. A species still counts after a release.' });
  return { embeds: [embed], rows: [backRow(from)] };
}
