import { ButtonStyle } from 'discord-api-types/v10';
import {
  COMPOST_YIELD,
  MAX_LEVEL,
  nextEvolution,
  type Plant,
  statsOf,
  xpToNextLevel,
} from '../../engines/plants/growth.ts';
import { isSeedReady } from '../../engines/plants/soil.ts';
import { isSpeciesId, SPECIES } from '../../engines/plants/species/index.ts';
import { typeBeatenBy } from '../../engines/plants/species/species.ts';
import { Refusal } from '../../host/refusal.ts';
import type { Click } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import type { Row } from '../../host/screen.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { countdown } from '../../host/widgets/text.ts';
import { capitalised, counted } from '../../text/format.ts';
import { canEvolve, type Care, compost, evolve, nextSeedAt, takeSeed, water } from './care.ts';
import { changeId, goTo, pickOneRows, plantOption, plantsId } from './controls.ts';
import { duplicatesOf, type Garden, held, isKnown, ownedPlant, type OwnedPlant, rosterOf } from './garden/garden.ts';
import type { Page } from './page.ts';
import { TYPE_COLOURS } from './palette.ts';
import { changeRoute, NOT_ON_OFFER, type PageContext } from './routes.ts';
import {
  badge,
  balanceLine,
  bar,
  effectsUsedBy,
  glossary,
  passiveLine,
  rank,
  RARITY_EMOJI,
  skillLine,
  TYPE_EMOJI,
} from './wording.ts';

export function rosterPage({ garden }: PageContext): Page {
  const roster = rosterOf(garden);
  const lines = roster.map((plant) => {
    const duplicates = duplicatesOf(garden, plant.species);
    const spare = duplicates > 0 ? ` · +${duplicates}` : '';
    return `**${badge(plant.species)}** ${rank(plant)}${spare}${canEvolve(garden, plant) ? ' ✨' : ''}`;
  });
  const options = roster.map((plant) => {
    const state = canEvolve(garden, plant)
      ? 'ready to evolve'
      : counted(duplicatesOf(garden, plant.species), 'duplicate');
    return plantOption(plant.species, `${rank(plant)} · ${capitalised(SPECIES[plant.species].role)} · ${state}`);
  });
  return {
    title: `🌻 Your ${roster.length} plants`,
    body: [lines, '★ stage · + duplicates · ✨ can evolve', balanceLine(garden)],
    rows: [...pickOneRows((argument) => plantsId('plant', { argument }), 'Tend a plant', options), row(goTo('menu'))],
  };
}

/** The plant is named by a menu's value, or else by the button. */
export function plantPage({ garden, now, argument, values: [species = argument] }: PageContext): Page | Refusal {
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
    balanceLine(garden),
  ];
}

function careRows(garden: Garden, plant: OwnedPlant, now: number): Row[] {
  const { species } = plant;
  const care = (route: string, label: string, emoji: string, isReady: boolean): ReturnType<typeof button> =>
    button(changeId(garden, route, species), label, { emoji, style: isReady ? ButtonStyle.Success : undefined });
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

function careRoute(care: Care): Route<Click> {
  return changeRoute((context) => {
    const plant = ownedPlant(context.garden, context.argument);
    const note = plant ? care(context.garden, plant, context.now) : new Refusal(NOT_ON_OFFER);
    if (note instanceof Refusal) return note;
    const page = plantPage(context);
    return page instanceof Refusal ? page : { ...page, note };
  }, plantPage);
}

export const careRoutes = {
  water: careRoute(water),
  evolve: careRoute(evolve),
  'take-seed': careRoute(takeSeed),
  compost: careRoute(compost),
};
