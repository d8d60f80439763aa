import { SPECIES, SPECIES_IDS, type SpeciesId } from '../../../engines/plants/species/index.ts';
import { PLANT_TYPES } from '../../../engines/plants/species/species.ts';
import { row } from '../../../host/widgets/controls.ts';
import { capitalised } from '../../../text/format.ts';
import { goTo, pickOneRows, plantOption, plantsId, shareButton } from './controls.ts';
import { isKnown, ownedPlant, type Garden } from './garden/garden.ts';
import type { Page } from './page.ts';
import { gardenPicture } from './pictures.ts';
import type { PageContext } from './routes.ts';
import { TYPE_EMOJI } from './wording.ts';

/** The text has a line for each row of the picture, in the same order. */
export function collectionContent(garden: Garden): Omit<Page, 'rows'> {
  const known = SPECIES_IDS.filter((id) => isKnown(garden, id));
  const entry = (id: SpeciesId): string => {
    if (ownedPlant(garden, id)) return `**${SPECIES[id].name}**`;
    return known.includes(id) ? SPECIES[id].name : '???';
  };
  return {
    title: `📖 Collection · ${known.length} of ${SPECIES_IDS.length}`,
    body: [
      `**${garden.plants.length} owned**, in pots.${known.length > garden.plants.length ? ' The others were met in a fight.' : ''}`,
      PLANT_TYPES.map((type) => {
        const ofType = SPECIES_IDS.filter((id) => SPECIES[id].type === type);
        return `${TYPE_EMOJI[type]} ${ofType.map(entry).join(' · ')}`;
      }),
    ],
    picture: gardenPicture({
      kind: 'collection',
      known: Object.fromEntries(known.map((id) => [id, ownedPlant(garden, id)?.stage ?? 'fought'])),
    }),
  };
}

export function collectionPage({ garden }: PageContext): Page {
  const options = SPECIES_IDS.filter((id) => isKnown(garden, id)).map((id) =>
    plantOption(
      id,
      `${capitalised(SPECIES[id].rarity)} ${SPECIES[id].role} · ${ownedPlant(garden, id) ? 'owned' : 'fought'}`,
    ),
  );
  return {
    ...collectionContent(garden),
    rows: [
      row(shareButton('collection')),
      ...pickOneRows((argument) => plantsId('plant', { argument }), 'Look closer', options),
      row(goTo('menu')),
    ],
  };
}
