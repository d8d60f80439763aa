import { expect, it } from 'vitest';
import { describeBlessing, describePassive, describeSkill } from '../../../src/engines/plants/descriptions.ts';
import { EFFECTS } from '../../../src/engines/plants/effects.ts';
import { findSpecies, SPECIES } from '../../../src/engines/plants/species/index.ts';
import { PLANT_TYPES } from '../../../src/engines/plants/species/species.ts';
import { seedling } from './arena.ts';

const ALL = Object.values(SPECIES);

it('there are 27 plants, five or six of each type', () => {
  expect(PLANT_TYPES.map((type) => ALL.filter((species) => species.type === type).length)).toEqual([5, 5, 5, 6, 6]);
});

it('no two plants share a passive, even with other figures', () => {
  const kinds = ALL.map(({ passive }) => JSON.stringify({ ...passive, name: '' }).replace(/\d+/g, ''));
  expect(new Set(kinds).size).toBe(27);
});

it('every effect is used by a plant', () => {
  const steps = ALL.flatMap(({ skills, passive }) => [...skills, passive].flatMap((ability) => ability.steps ?? []));
  expect(new Set(steps.flatMap((step) => step.effect ?? []))).toEqual(new Set(EFFECTS));
});

it.each(ALL)("$name's first skill is a plain strike, and its only one with no cooldown", ({ skills }) => {
  expect(skills[0]).toMatchObject({ aim: 'foe', steps: [{ do: 'strike' }] });
  expect(skills.map(({ cooldown }) => cooldown > 0)).toEqual([false, true, true]);
});

it.each([
  ['Camelia', 'camellia'],
  [' venus  FLYTRAP ', 'venus-flytrap'],
  ['sweetpea', 'sweet-pea'],
  ['rose', 'rose'],
  ['jasmine', 'winter-jasmine'],
  ['flower', undefined],
  ['🌹', undefined],
  ['constructor', undefined],
])('"%s" names %s', (typed, id) => {
  expect(findSpecies(typed)).toBe(id);
});

it("descriptions give the data's figures at the plant's level", () => {
  const { skills } = SPECIES.snowdrop;
  expect(describeSkill(seedling('snowdrop'), skills[1])).toBe('On one foe: a hit of power 14, Chill (6 a turn).');
  expect(describeSkill({ species: 'snowdrop', level: 11, stage: 2 }, skills[1])).toContain(
    'power 27, Chill (12 a turn)',
  );
  expect(describeSkill(seedling('tulip'), SPECIES.tulip.skills[1])).toBe(
    'On itself: Crit Up. On one foe: 2 hits of power 6.',
  );
  expect(describePassive(seedling('marigold'), SPECIES.marigold.passive)).toBe(
    'When it is hit (25% chance), on the attacker: Attack Down.',
  );
  expect(describeBlessing('superbloom')).toBe('+20% health. +20% attack.');
});
