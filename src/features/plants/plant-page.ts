import { ButtonStyle } from 'discord-api-types/v10';
import {
  COMPOST_YIELD,
  MAX_LEVEL,
  nextEvolution,
  statsOf,
  xpToNextLevel,
  type Plant,
} from '../../engines/plants/growth.ts';
import { isSeedReady } from '../../engines/plants/soil.ts';
import { isSpeciesId, SPECIES } from '../../engines/plants/species/index.ts';
import { typeBeatenBy } from '../../engines/plants/type-wheel.ts';
import type { Route } from '../../host/feature.ts';
import { Refusal, type Row } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { countdown } from '../../host/widgets/text.ts';
import { capitalised, counted } from '../../text/format.ts';
import { effectsUsedBy, glossary, passiveLine, skillLine } from './abilities.ts';
import { canEvolve, compost, evolve, nextSeedAt, takeSeed, water, type Care } from './care.ts';
import { goTo, onceId, plantsId } from './controls.ts';
import { duplicatesOf, held, isKnown, ownedPlant, rosterOf, type Garden, type OwnedPlant } from './garden/garden.ts';
import type { Page } from './page.ts';
import { TYPE_COLOURS } from './palette.ts';
import { NOT_ON_OFFER, tending, type Visit } from './routes.ts';
import { badge, bar, purse, rank, RARITY_EMOJI, TYPE_EMOJI } from './words.ts';

/** The plant is named by a menu's value, or else by the button. */
export function plantPage({ garden, now, argument, values: [species = argument] }: Visit): Page | Refusal {
  if (!isSpeciesId(species)) return new Refusal(NOT_ON_OFFER);
  if (!isKnown(garden, species)) {
    return new Refusal(`You have not met ${SPECIES[species].name} yet. Find it in a pack, or fight one.`);
  }
  const owned = ownedPlant(garden, species);
  const plant: Plant = owned ?? { species, level: 1, stage: 1 };
  const { type, rarity, role, motto, skills } = SPECIES[species];
  const { health, attack, defence, speed } = statsOf(plant);
  const prey = typeBeatenBy(type);
  return {
    title: `${badge(species)} · ${rank(plant)}`,
    colour: TYPE_COLOURS[type],
    body: [
      [
        `*${motto}*`,
        `${RARITY_EMOJI[rarity]} ${capitalised(rarity)} ${capitalised(type)} ${role}, strong against ${TYPE_EMOJI[prey]} ${capitalised(prey)}.`,
        role === 'tank' ? 'While it stands, skills aimed at one foe can only hit a Tank.' : '',
      ],
      [`Health **${health}** · Attack **${attack}**`, `Defence **${defence}** · Speed **${speed}**`],
      [passiveLine(plant), ...skills.map((skill) => skillLine(plant, skill))],
      glossary(effectsUsedBy(plant)),
      owned ? progress(garden, owned, now) : 'You have fought it, and do not own it yet.',
    ],
    scene: { kind: 'portrait', species, stage: plant.stage },
    rows: owned ? careRows(garden, owned, now) : [row(goTo('collection'), goTo('menu'))],
  };
}

function progress(garden: Garden, plant: OwnedPlant, now: number): string[] {
  const next = nextEvolution(plant.stage);
  const needed = xpToNextLevel(plant.level);
  const duplicates = duplicatesOf(garden, plant.species);
  const seeds = held(garden, `seed:${plant.species}`);
  const nextSeed = isSeedReady(plant.seedTakenAt, now)
    ? 'one is ready to take'
    : `the next ${countdown(nextSeedAt(plant))}`;
  return [
    plant.level < MAX_LEVEL ? `${bar(plant.xp, needed, '█', '░')} ${plant.xp}/${needed} XP` : '',
    next
      ? `✨ Evolves at level ${next.level} with ${counted(next.duplicates, 'duplicate')}; you have ${duplicates}`
      : `✨ Fully evolved, with ${counted(duplicates, 'duplicate')} to spare`,
    `🌰 ${counted(seeds, 'seed')} kept; ${nextSeed}`,
    purse(garden),
  ];
}

function careRows(garden: Garden, plant: OwnedPlant, now: number): Row[] {
  const { species } = plant;
  const care = (route: string, label: string, emoji: string, isReady: boolean): ReturnType<typeof button> =>
    button(onceId(garden, route, species), label, { emoji, style: isReady ? ButtonStyle.Success : undefined });
  const compostYield = duplicatesOf(garden, species) * COMPOST_YIELD[SPECIES[species].rarity];
  const roster = rosterOf(garden);
  const neighbour = (step: number): string =>
    roster.at((roster.indexOf(plant) + step) % roster.length)?.species ?? species;
  return [
    row(
      care('water', 'Water', '💧', plant.level < MAX_LEVEL && held(garden, 'water') > 0),
      nextEvolution(plant.stage)
        ? care('evolve', 'Evolve', '✨', canEvolve(garden, plant))
        : care('compost', compostYield > 0 ? `Compost: +${compostYield}` : 'Compost', '🍂', compostYield > 0),
    ),
    row(
      care('take-seed', 'Take a seed', '🌰', isSeedReady(plant.seedTakenAt, now)),
      button(plantsId('plant', { argument: neighbour(-1) }), '‹'),
      button(plantsId('plant', { argument: neighbour(1) }), '›'),
    ),
    row(goTo('roster'), goTo('menu')),
  ];
}

function caring(care: Care): Route<Click> {
  return tending((visit) => {
    const plant = ownedPlant(visit.garden, visit.argument);
    const note = plant ? care(visit.garden, plant, visit.now) : new Refusal(NOT_ON_OFFER);
    if (note instanceof Refusal) return note;
    const page = plantPage(visit);
    return page instanceof Refusal ? page : { ...page, note };
  }, plantPage);
}

export const careRoutes = {
  water: caring(water),
  evolve: caring(evolve),
  'take-seed': caring(takeSeed),
  compost: caring(compost),
};
