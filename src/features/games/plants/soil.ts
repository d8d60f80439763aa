import {
  type Crop,
  type CropState,
  cropState,
  filledAt,
  isSeedReady,
  MAX_PLOTS,
  nextPlotPrice,
  PLANTS_TO_UNLOCK_SOIL,
  stagesToRipen,
} from '../../../engines/plants/soil.ts';
import { Refusal } from '../../../host/refusal.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import type { Row } from '../../../host/screen.ts';
import { button, menuRow, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { msg, t } from '../../../text/messages.ts';
import { takeSeed } from './care.ts';
import { changeId, goTo, pickOneRows, plantOption, plantsId } from './controls.ts';
import {
  duplicatesOf,
  type Garden,
  give,
  held,
  ownedPlant,
  plantsShortOfSoil,
  receivePlant,
  rosterOf,
} from './garden/garden.ts';
import type { News } from './garden/news.ts';
import { spend } from './garden/spending.ts';
import type { Page } from './page.ts';
import { gardenPicture } from './pictures.ts';
import { changeRoute, NOT_ON_OFFER, type PageContext } from './routes.ts';
import { balanceLine, plantLabel } from './wording.ts';
import { plantName } from './words/species.ts';

/** An action on the Soil. It changes the garden and returns the news, or else refuses. */
type Work = (context: PageContext) => News[] | Refusal;

const ALL = 'all';
const HOW_IT_WORKS = msg(
  'A seed grows into a duplicate of its plant. Each stage fills in an hour, and then 1 fertilizer finishes it.',
);

const heading = (): Pick<Page, 'title' | 'colour'> => ({ title: t('🌱 Soil'), colour: '#8a5e3f' });

function soilLock(garden: Garden): string | undefined {
  const short = plantsShortOfSoil(garden);
  if (short === 0) return undefined;
  return `🔒 ${t('The Soil opens when you own {needed} different plants: **{short, plural, one {# more} other {# more}}** to go. Win Battles for packs, and open them in Seeds.', { needed: PLANTS_TO_UNLOCK_SOIL, short })}`;
}

export function soilPage({ garden, now }: PageContext): Page {
  const lock = soilLock(garden);
  if (lock) {
    const rows = [row(goTo('seeds'), goTo('battle'), goTo('menu'))];
    return { ...heading(), body: [lock, HOW_IT_WORKS()], picture: gardenPicture({ kind: 'soil', plots: [] }), rows };
  }
  const plots = Array.from({ length: held(garden, 'plot') }, (_, plot) => garden.crops.get(plot));
  const price = nextPlotPrice(plots.length);
  const views = plots.map((crop) => ({
    crop: crop && { species: crop.species, stagesGrown: crop.stagesGrown, state: cropState(crop, now) },
  }));
  return {
    ...heading(),
    body: [
      HOW_IT_WORKS(),
      plots.map((crop, plot) => `\`${plot + 1}\` ${crop ? cropLine(crop, now) : t('a plot|Empty')}`),
      [balanceLine(garden), price === undefined ? '' : t('Another plot costs {price} fertilizer.', { price })],
    ],
    picture: gardenPicture({ kind: 'soil', plots: views }),
    rows: [
      ...(plots.includes(undefined) ? sowingRows(garden, now) : []),
      ...tendingRows(garden, now),
      row(button(plantsId('soil'), t('Refresh')), goTo('menu')),
    ],
  };
}

function cropLine(crop: Crop, now: number): string {
  const stage = `${crop.stagesGrown + 1}/${stagesToRipen(crop.species)}`;
  const news = {
    filling: t('a crop|{stage} fills {when}', { stage, when: countdown(new Date(filledAt(crop))) }),
    hungry: t('a crop|{stage} **wants fertilizer**', { stage }),
    ripe: t('a crop|**ripe!**'),
  };
  return `**${plantLabel(crop.species)}** · ${news[cropState(crop, now)]}`;
}

function plotsThatAre(state: CropState, { crops }: Garden, now: number): [plot: number, crop: Crop][] {
  return [...crops].filter(([, crop]) => cropState(crop, now) === state).sort(([a], [b]) => a - b);
}

/**
 * Each button tends every plot that is ready for it. If there is too little fertilizer for all, a menu picks one plot.
 */
function tendingRows(garden: Garden, now: number): Row[] {
  const hungry = plotsThatAre('hungry', garden, now);
  const fertilizer = held(garden, 'fertilizer');
  const choices = hungry.map(([plot, { species }]) => ({
    label: `${plot + 1}: ${plantName(species)}`,
    value: String(plot),
  }));
  const canHarvest = plotsThatAre('ripe', garden, now).length > 0;
  const fertilizing = canHarvest ? {} : PRIMARY;
  return [
    ...(fertilizer > 0 && fertilizer < hungry.length
      ? [menuRow(changeId(garden, 'fertilize'), choices, { placeholder: t('Fertilize one plot') })]
      : []),
    row(
      button(changeId(garden, 'fertilize', ALL), t('Fertilize'), hungry.length > 0 ? fertilizing : { disabled: true }),
      button(changeId(garden, 'harvest', ALL), t('Harvest'), canHarvest ? PRIMARY : { disabled: true }),
      button(changeId(garden, 'buy-plot'), t('Buy a plot'), { disabled: held(garden, 'plot') >= MAX_PLOTS }),
    ),
  ];
}

/** Offers the seeds that are kept, and those that are ready to take. */
function sowingRows(garden: Garden, now: number): Row[] {
  const options = rosterOf(garden)
    .filter(({ species, seedTakenAt }) => held(garden, `seed:${species}`) > 0 || isSeedReady(seedTakenAt, now))
    .map(({ species }) =>
      plantOption(
        species,
        t(
          '{stages, plural, one {# stage} other {# stages}} · you have {duplicates, plural, one {# duplicate} other {# duplicates}}',
          { stages: stagesToRipen(species), duplicates: duplicatesOf(garden, species) },
        ),
      ),
    );
  return pickOneRows((part) => changeId(garden, 'sow', part), t('Sow a seed'), options);
}

/** If the player holds no seed of the plant, one is taken from it first. */
function sow({ garden, now, values: [species = ''] }: PageContext): News[] | Refusal {
  const plant = ownedPlant(garden, species);
  if (!plant) return new Refusal(NOT_ON_OFFER);
  const plot = [...Array(held(garden, 'plot')).keys()].find((candidate) => !garden.crops.has(candidate));
  if (plot === undefined) return new Refusal(t('Every plot is in use. Harvest one, or buy another with fertilizer.'));
  if (held(garden, `seed:${plant.species}`) === 0) {
    const taken = takeSeed(garden, plant, now);
    if (taken instanceof Refusal) return taken;
  }
  give(garden, `seed:${plant.species}`, -1);
  garden.crops.set(plot, { species: plant.species, stagesGrown: 0, since: now });
  return [{ type: 'sown', species: plant.species, plot: plot + 1 }];
}

/**
 * Does the work on the plot that the click names. If it names them all, it tries every plot that is in this `state`.
 */
function onPlots(state: CropState, work: (garden: Garden, plot: number, now: number) => News | Refusal): Work {
  return ({ garden, now, argument, values: [wanted = argument] }) => {
    const plots =
      wanted === ALL ? plotsThatAre(state, garden, now).map(([plot]) => plot) : [Number.parseInt(wanted, 10)];
    const results = plots.map((plot) => work(garden, plot, now));
    const news = results.filter((result): result is News => !(result instanceof Refusal));
    return news.length > 0 ? news : (results.find((result) => result instanceof Refusal) ?? new Refusal(NOT_ON_OFFER));
  };
}

function fertilize(garden: Garden, plot: number, now: number): News | Refusal {
  const crop = garden.crops.get(plot);
  if (!crop) return new Refusal(NOT_ON_OFFER);
  const plant = plantName(crop.species);
  const state = cropState(crop, now);
  if (state === 'ripe') return new Refusal(t('{plant} is ripe, and needs only harvesting.', { plant }));
  if (state === 'filling')
    return new Refusal(t('{plant} wants fertilizer {when}.', { plant, when: countdown(new Date(filledAt(crop))) }));
  const refusal = spend(garden, 'fertilizer', 1);
  if (refusal) return refusal;
  crop.stagesGrown++;
  crop.since = now;
  return { type: cropState(crop, now) === 'ripe' ? 'bloomed' : 'grew', species: crop.species };
}

function harvest(garden: Garden, plot: number, now: number): News | Refusal {
  const crop = garden.crops.get(plot);
  if (!crop) return new Refusal(NOT_ON_OFFER);
  const plant = plantName(crop.species);
  if (cropState(crop, now) !== 'ripe') return new Refusal(t('{plant} is not ripe yet.', { plant }));
  garden.crops.delete(plot);
  receivePlant(garden, crop.species);
  return { type: 'harvested', species: crop.species, duplicates: duplicatesOf(garden, crop.species) };
}

function buyPlot({ garden }: PageContext): News[] | Refusal {
  const price = nextPlotPrice(held(garden, 'plot'));
  if (price === undefined) return new Refusal(t('You own all {count} plots.', { count: MAX_PLOTS }));
  const refusal = spend(garden, 'fertilizer', price);
  if (refusal) return refusal;
  give(garden, 'plot', 1);
  return [{ type: 'plot-dug', plot: held(garden, 'plot') }];
}

function soilRoute(work: Work): Route<Click> {
  return changeRoute((context) => {
    const lock = soilLock(context.garden);
    return lock ? new Refusal(lock) : work(context);
  }, soilPage);
}

export const soilRoutes = {
  sow: soilRoute(sow),
  fertilize: soilRoute(onPlots('hungry', fertilize)),
  harvest: soilRoute(onPlots('ripe', harvest)),
  'buy-plot': soilRoute(buyPlot),
};
