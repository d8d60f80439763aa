import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import {
  cropState,
  filledAt,
  isSeedReady,
  nextPlotPrice,
  PLANTS_TO_UNLOCK_SOIL,
  stagesToRipen,
  type Crop,
} from '../../engines/plants/soil.ts';
import { SPECIES } from '../../engines/plants/species/index.ts';
import type { Row } from '../../host/reply.ts';
import { button, buttonRows, row } from '../../host/widgets/controls.ts';
import { countdown } from '../../host/widgets/text.ts';
import { counted } from '../../text/format.ts';
import { goTo, onceId, pickOneRows, plantOption, plantsId } from './controls.ts';
import { duplicatesOf, held, plantsShortOfSoil, rosterOf, type Garden } from './garden/garden.ts';
import type { Page } from './page.ts';
import type { Visit } from './routes.ts';
import { badge, purse } from './words.ts';

const TITLE = '🌱 Soil';
const EARTH = '#8a5e3f';
const HOW_IT_WORKS =
  'A seed grows into a duplicate of its plant. Each stage fills in an hour, and then 1 fertilizer finishes it.';

export function soilLock(garden: Garden): string | undefined {
  const short = plantsShortOfSoil(garden);
  if (short === 0) return undefined;
  return `🔒 The Soil opens when you own ${PLANTS_TO_UNLOCK_SOIL} different plants: **${short} more** to go. Win Battles for packs, and open them in Seeds.`;
}

export function soilPage({ garden, now }: Visit): Page {
  const lock = soilLock(garden);
  if (lock) {
    const rows = [row(goTo('seeds'), goTo('battle'), goTo('menu'))];
    return { title: TITLE, colour: EARTH, body: [lock, HOW_IT_WORKS], scene: { kind: 'soil', plots: [] }, rows };
  }
  const plots = Array.from({ length: held(garden, 'plot') }, (_, plot) => garden.crops.get(plot));
  const price = nextPlotPrice(plots.length);
  const buy = price === undefined ? [] : [button(onceId(garden, 'buy-plot'), `Buy a plot: ${price} fertilizer`)];
  const views = plots.map((crop) => ({
    crop: crop && { species: crop.species, stagesGrown: crop.stagesGrown, state: cropState(crop, now) },
  }));
  return {
    title: TITLE,
    colour: EARTH,
    body: [
      HOW_IT_WORKS,
      plots.map((crop, plot) => `\`${plot + 1}\` ${crop ? cropLine(crop, now) : 'Empty'}`),
      purse(garden),
    ],
    scene: { kind: 'soil', plots: views },
    rows: [
      ...buttonRows(
        plots.flatMap((crop, plot) => (crop ? cropButtons(garden, crop, plot, now) : [])),
        3,
      ),
      ...(plots.includes(undefined) ? sowingRows(garden, now) : []),
      row(button(plantsId('soil'), 'Refresh'), goTo('menu'), ...buy),
    ],
  };
}

function cropLine(crop: Crop, now: number): string {
  const stage = `${crop.stagesGrown + 1}/${stagesToRipen(crop.species)}`;
  const news = {
    filling: `${stage} fills ${countdown(new Date(filledAt(crop)))}`,
    hungry: `${stage} **wants fertilizer**`,
    ripe: '**ripe!**',
  };
  return `**${badge(crop.species)}** · ${news[cropState(crop, now)]}`;
}

function cropButtons(garden: Garden, crop: Crop, plot: number, now: number): ButtonBuilder[] {
  const state = cropState(crop, now);
  if (state === 'filling') return [];
  const [route, verb, emoji] = state === 'ripe' ? ['harvest', 'Harvest', '🧺'] : ['fertilize', 'Fertilize', '🍂'];
  const label = `${verb} ${SPECIES[crop.species].name}`;
  return [button(onceId(garden, route, String(plot)), label, { emoji, style: ButtonStyle.Success })];
}

/** Offers the seeds that are kept, and those that are ready to take. */
function sowingRows(garden: Garden, now: number): Row[] {
  const options = rosterOf(garden)
    .filter(({ species, seedTakenAt }) => held(garden, `seed:${species}`) > 0 || isSeedReady(seedTakenAt, now))
    .map(({ species }) =>
      plantOption(
        species,
        `${stagesToRipen(species)} stages · you have ${counted(duplicatesOf(garden, species), 'duplicate')}`,
      ),
    );
  return pickOneRows((part) => onceId(garden, 'sow', part), 'Sow a seed', options);
}
