import type { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import {
  COMPOST_YIELD,
  MAX_LEVEL,
  nextEvolution,
  type Plant,
  statsOf,
  xpToNextLevel,
} from '../../../engines/plants/growth.ts';
import { isSeedReady } from '../../../engines/plants/soil.ts';
import { isSpeciesId, SPECIES } from '../../../engines/plants/species/index.ts';
import { typeBeatenBy } from '../../../engines/plants/species/species.ts';
import { Refusal } from '../../../host/refusal.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import type { Row } from '../../../host/screen.ts';
import { button, DANGER, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { msg, t } from '../../../text/messages.ts';
import { canEvolve, type Care, compost, evolve, nextSeedAt, takeSeed, water } from './care.ts';
import { changeId, goTo, pickOneRows, plantOption, plantsId } from './controls.ts';
import { duplicatesOf, type Garden, held, isKnown, ownedPlant, type OwnedPlant, rosterOf } from './garden/garden.ts';
import type { Page } from './page.ts';
import { TYPE_COLOURS } from './palette.ts';
import { gardenPicture } from './pictures.ts';
import { changeRoute, NOT_ON_OFFER, type PageContext } from './routes.ts';
import {
  balanceLine,
  effectsUsedBy,
  glossary,
  levelAndStars,
  passiveLine,
  plantLabel,
  RARITY_EMOJI,
  skillLine,
  TYPE_EMOJI,
} from './wording.ts';
import { stepInBrief } from './words/abilities.ts';
import { roleOf, TYPE_NAMES } from './words/labels.ts';
import { mottoOf, passiveName, plantName, skillName } from './words/species.ts';

export function rosterPage({ garden }: PageContext): Page {
  const roster = rosterOf(garden);
  const lines = roster.map((plant) => {
    const duplicates = duplicatesOf(garden, plant.species);
    const spare = duplicates > 0 ? ` · +${duplicates}` : '';
    return `**${plantLabel(plant.species)}** ${levelAndStars(plant)}${spare}${canEvolve(garden, plant) ? ' ✨' : ''}`;
  });
  const options = roster.map((plant) => {
    const state = canEvolve(garden, plant)
      ? t('ready to evolve')
      : t('{count, plural, one {# duplicate} other {# duplicates}}', { count: duplicatesOf(garden, plant.species) });
    return plantOption(plant.species, `${levelAndStars(plant)} · ${roleOf(plant.species)} · ${state}`);
  });
  return {
    title: `🌻 ${t('Your {count, plural, one {# plant} other {# plants}}', { count: roster.length })}`,
    body: [lines, t('★ stage · + duplicates · ✨ can evolve'), balanceLine(garden)],
    rows: [
      ...pickOneRows((argument) => plantsId('plant', { argument }), t('Tend a plant'), options),
      row(goTo('menu')),
    ],
  };
}

/** Finds the plant that the menu's value or the button names. A plant that was only fought is shown at level 1. */
function plantIn({ garden, argument, values: [species = argument] }: PageContext): Plant | Refusal {
  if (!isSpeciesId(species)) return new Refusal(NOT_ON_OFFER);
  if (!isKnown(garden, species)) {
    return new Refusal(
      t('You have not met {plant} yet. Find it in a pack, or fight one.', { plant: plantName(species) }),
    );
  }
  return ownedPlant(garden, species) ?? { species, level: 1, stage: 1 };
}

function heading(plant: Plant): Pick<Page, 'title' | 'colour'> {
  return {
    title: `${plantLabel(plant.species)} · ${levelAndStars(plant)}`,
    colour: TYPE_COLOURS[SPECIES[plant.species].type],
  };
}

export function plantPage(context: PageContext): Page | Refusal {
  const plant = plantIn(context);
  if (plant instanceof Refusal) return plant;
  const { garden, now } = context;
  const { species, stage } = plant;
  const owned = ownedPlant(garden, species);
  const details = button(plantsId('details', { argument: species }), t('Details'));
  return {
    ...heading(plant),
    body: [
      [
        t('{role}, with *{passive}*', { role: roleOf(species), passive: passiveName(species) }),
        t('Health **{health}** · Atk **{attack}** · Def **{defence}** · Spd **{speed}**', statsOf(plant)),
        ...SPECIES[species].skills.map(({ id, steps }) =>
          t('**{skill}:** {steps}', {
            skill: skillName(species, id),
            steps: steps.map((step) => stepInBrief(plant, step)).join(', '),
          }),
        ),
        ...(owned ? progress(garden, owned) : [t('You have fought it, and do not own it yet.')]),
      ],
    ],
    picture: gardenPicture({ kind: 'portrait', species, stage }),
    rows: owned ? careRows(garden, owned, now, details) : [row(details, goTo('collection'), goTo('menu'))],
  };
}

const SUMMARIES = {
  attacker: msg(
    '{rarity, select, common {Common} rare {Rare} epic {Epic} other {Legendary}} {type} attacker, strong against {beaten}.',
  ),
  support: msg(
    '{rarity, select, common {Common} rare {Rare} epic {Epic} other {Legendary}} {type} support, strong against {beaten}.',
  ),
  tank: msg(
    '{rarity, select, common {Common} rare {Rare} epic {Epic} other {Legendary}} {type} tank, strong against {beaten}.',
  ),
};

export function detailsPage(context: PageContext): Page | Refusal {
  const plant = plantIn(context);
  if (plant instanceof Refusal) return plant;
  const { garden, now } = context;
  const { species } = plant;
  const owned = ownedPlant(garden, species);
  const { type, rarity, role, skills } = SPECIES[species];
  const beaten = typeBeatenBy(type);
  const summary = SUMMARIES[role]({
    rarity,
    type: TYPE_NAMES[type](),
    beaten: `${TYPE_EMOJI[beaten]} ${TYPE_NAMES[beaten]()}`,
  });
  return {
    ...heading(plant),
    body: [
      [
        `*${mottoOf(species)}*`,
        `${RARITY_EMOJI[rarity]} ${summary}`,
        role === 'tank' ? t('While it stands, skills aimed at one foe can only hit a Tank.') : '',
      ],
      [passiveLine(plant), ...skills.map((skill) => skillLine(plant, skill))],
      glossary(effectsUsedBy(plant)),
      owned ? seedLine(garden, owned, now) : '',
    ],
    rows: [row(button(plantsId('plant', { argument: species }), t('‹ Back'), PRIMARY), goTo('menu'))],
  };
}

function progress(garden: Garden, plant: OwnedPlant): string[] {
  const next = nextEvolution(plant.stage);
  const duplicates = duplicatesOf(garden, plant.species);
  const fertilizer = duplicates * COMPOST_YIELD[SPECIES[plant.species].rarity];
  const xp =
    plant.level < MAX_LEVEL ? ` · ${t('{xp}/{needed} XP', { xp: plant.xp, needed: xpToNextLevel(plant.level) })}` : '';
  const final =
    duplicates > 0
      ? t(
          'Fully evolved · {duplicates, plural, one {# duplicate spare} other {# duplicates spare}}, worth {fertilizer} fertilizer',
          { duplicates, fertilizer },
        )
      : t('Fully evolved');
  return [
    `✨ ${next ? t('Evolves at Lv {level} · {duplicates}/{needed} duplicates', { level: next.level, duplicates, needed: next.duplicates }) : final}`,
    balanceLine(garden) + xp,
  ];
}

function seedLine(garden: Garden, plant: OwnedPlant, now: number): string {
  const seeds = held(garden, `seed:${plant.species}`);
  return isSeedReady(plant.seedTakenAt, now)
    ? t('🌰 {seeds, plural, one {# seed kept} other {# seeds kept}}; one is ready to take.', { seeds })
    : t('🌰 {seeds, plural, one {# seed kept} other {# seeds kept}}; the next {when}.', {
        seeds,
        when: countdown(nextSeedAt(plant)),
      });
}

type CareRoute = keyof typeof careRoutes;

function advisedCare(garden: Garden, plant: OwnedPlant, now: number): CareRoute | undefined {
  if (canEvolve(garden, plant)) return 'evolve';
  if (isSeedReady(plant.seedTakenAt, now)) return 'take-seed';
  return plant.level < MAX_LEVEL && held(garden, 'water') > 0 ? 'water' : undefined;
}

/** A fully evolved plant keeps a disabled Evolve button. Otherwise Compost would move under a double tap on Evolve. */
function careRows(garden: Garden, plant: OwnedPlant, now: number, details: ButtonBuilder): Row[] {
  const { species } = plant;
  const isFinal = nextEvolution(plant.stage) === undefined;
  const advised = advisedCare(garden, plant, now);
  const care = (route: CareRoute, label: string, disabled = false): ButtonBuilder =>
    button(changeId(garden, route, species), label, {
      style: route === advised ? ButtonStyle.Primary : undefined,
      disabled,
    });
  const duplicates = isFinal ? duplicatesOf(garden, species) : 0;
  const composting = button(
    changeId(garden, 'compost', species),
    t('Compost {duplicates, plural, one {# duplicate} other {# duplicates}}', { duplicates }),
    DANGER,
  );
  const roster = rosterOf(garden);
  const neighbour = (step: number): string =>
    roster.at((roster.indexOf(plant) + step) % roster.length)?.species ?? species;
  return [
    row(care('water', t('verb|Water')), care('evolve', t('verb|Evolve'), isFinal), care('take-seed', t('Take a seed'))),
    duplicates > 0 ? row(details, composting) : row(details),
    row(
      button(plantsId('plant', { argument: neighbour(-1) }), '‹'),
      button(plantsId('plant', { argument: neighbour(1) }), '›'),
      goTo('roster'),
      goTo('menu'),
    ),
  ];
}

function careRoute(care: Care): Route<Click> {
  return changeRoute(({ garden, argument, now }) => {
    const plant = ownedPlant(garden, argument);
    return plant ? care(garden, plant, now) : new Refusal(NOT_ON_OFFER);
  }, plantPage);
}

export const careRoutes = {
  water: careRoute(water),
  evolve: careRoute(evolve),
  'take-seed': careRoute(takeSeed),
  compost: careRoute(compost),
};
