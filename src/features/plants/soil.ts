import { cropState, filledAt, MAX_PLOTS, nextPlotPrice } from '../../engines/plants/soil.ts';
import { SPECIES } from '../../engines/plants/species/index.ts';
import type { Route } from '../../host/feature.ts';
import { Refusal } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { countdown } from '../../host/widgets/text.ts';
import { counted } from '../../text/format.ts';
import { takeSeed } from './care.ts';
import { duplicatesOf, give, held, ownedPlant, receivePlant } from './garden/garden.ts';
import { spend } from './garden/spending.ts';
import { NOT_ON_OFFER, tending, type Visit } from './routes.ts';
import { soilLock, soilPage } from './soil-page.ts';

/** With no seed kept, it takes one from the plant first. */
function sow({ garden, now, values: [species = ''] }: Visit): string | Refusal {
  const plant = ownedPlant(garden, species);
  if (!plant) return new Refusal(NOT_ON_OFFER);
  const plot = [...Array(held(garden, 'plot')).keys()].find((candidate) => !garden.crops.has(candidate));
  if (plot === undefined) return new Refusal('Every plot is in use. Harvest one, or buy another with fertilizer.');
  if (held(garden, `seed:${plant.species}`) === 0) {
    const taken = takeSeed(garden, plant, now);
    if (taken instanceof Refusal) return taken;
  }
  give(garden, `seed:${plant.species}`, -1);
  garden.crops.set(plot, { species: plant.species, stagesGrown: 0, since: now });
  return `🌰 You sowed ${SPECIES[plant.species].name} in plot ${plot + 1}.`;
}

function fertilize({ garden, now, argument }: Visit): string | Refusal {
  const crop = garden.crops.get(Number.parseInt(argument, 10));
  if (!crop) return new Refusal(NOT_ON_OFFER);
  const { name } = SPECIES[crop.species];
  const state = cropState(crop, now);
  if (state === 'ripe') return new Refusal(`${name} is ripe, and needs only harvesting.`);
  if (state === 'filling') return new Refusal(`${name} wants fertilizer ${countdown(new Date(filledAt(crop)))}.`);
  const refusal = spend(garden, 'fertilizer', 1);
  if (refusal) return refusal;
  crop.stagesGrown++;
  crop.since = now;
  return cropState(crop, now) === 'ripe' ? `🌸 ${name} is in bloom!` : `🍂 ${name} shot up.`;
}

function harvest({ garden, now, argument }: Visit): string | Refusal {
  const plot = Number.parseInt(argument, 10);
  const crop = garden.crops.get(plot);
  if (!crop) return new Refusal(NOT_ON_OFFER);
  const { name } = SPECIES[crop.species];
  if (cropState(crop, now) !== 'ripe') return new Refusal(`${name} is not ripe yet.`);
  garden.crops.delete(plot);
  receivePlant(garden, crop.species);
  return `🧺 You harvested **${name}**, and now have ${counted(duplicatesOf(garden, crop.species), 'duplicate')} of it.`;
}

function buyPlot({ garden }: Visit): string | Refusal {
  const price = nextPlotPrice(held(garden, 'plot'));
  if (price === undefined) return new Refusal(`You own all ${MAX_PLOTS} plots.`);
  const refusal = spend(garden, 'fertilizer', price);
  if (refusal) return refusal;
  give(garden, 'plot', 1);
  return `Plot ${held(garden, 'plot')} is dug and ready.`;
}

function working(work: (visit: Visit) => string | Refusal): Route<Click> {
  return tending((visit) => {
    const lock = soilLock(visit.garden);
    const note = lock ? new Refusal(lock) : work(visit);
    return note instanceof Refusal ? note : { ...soilPage(visit), note };
  }, soilPage);
}

export const soilRoutes = {
  sow: working(sow),
  fertilize: working(fertilize),
  harvest: working(harvest),
  'buy-plot': working(buyPlot),
};
