import { expect, it } from 'vitest';
import { openField } from '../../../src/engines/plants/battle/battle.ts';
import { takeSteps } from '../../../src/engines/plants/battle/steps.ts';
import { BLESSING_IDS, BLESSINGS, offerBlessings, TIER_WEIGHTS } from '../../../src/engines/plants/blessings.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { PLAIN, UNLUCKY } from './arena.ts';

const PLANT = { species: PLAIN, level: 30, stage: 3 };
const blessed = (...blessings) => openField({ team: [PLANT, PLANT], enemies: [PLANT], cunning: 0, blessings }, UNLUCKY);
const BASE = blessed().fighters[0].stats;

const scaled = (stat, percent) => ({ stats: { [stat]: Math.round((BASE[stat] * percent) / 100) } });
const ofHealth = (percent) => Math.floor((BASE.health * percent) / 100);

/** What each blessing changes in each of the player's plants (`team`), in each enemy, or in the battle. */
const CHANGES = {
  'morning-dew': { team: scaled('health', 106) },
  'sharp-thorns': { team: scaled('attack', 105) },
  'thick-bark': { team: scaled('defence', 108) },
  'light-breeze': { team: scaled('speed', 105) },
  'lucky-clover': { team: { stats: { crit: 16 } } },
  'dawn-chorus': { team: { effects: [{ id: 'defence-up', turns: 2 }] } },
  'early-bird': { team: { wait: 0.8 } },
  mulch: { team: { shield: ofHealth(10) } },
  'rich-loam': { team: scaled('health', 112) },
  'long-summer': { team: scaled('attack', 109) },
  tailwind: { team: { effects: [{ id: 'speed-up', turns: 2 }] } },
  'spring-rain': { team: { effects: [{ id: 'regrowth', turns: 2, amount: ofHealth(12.5) }] } },
  'green-fingers': { team: scaled('healing', 135) },
  bindweed: { enemy: scaled('speed', 92) },
  aphids: { enemy: scaled('attack', 92) },
  'cold-frame': { team: { shield: ofHealth(25) } },
  solstice: { team: scaled('attack', 115) },
  heartwood: { team: scaled('health', 120) },
  hailstorm: { enemy: { effects: [{ id: 'vulnerable', count: 1 }] } },
  'root-rot': { enemy: scaled('defence', 75) },
  'bell-jar': { team: { effects: [{ id: 'ward', count: 1 }] } },
  glasshouse: { team: { shield: ofHealth(40) } },
  'second-spring': { revives: [60] },
  superbloom: { team: { stats: { ...scaled('health', 120).stats, ...scaled('attack', 120).stats } } },
};

it.each(BLESSING_IDS)('%s changes what it says, and nothing else', (id) => {
  const { team = {}, enemy = {}, revives = [] } = CHANGES[id];
  const expected = blessed().fighters.map((fighter) => {
    const change = fighter.side === 'player' ? team : enemy;
    const stats = { ...fighter.stats, ...change.stats };
    return { ...fighter, ...change, stats, health: stats.health };
  });
  expect(blessed(id).fighters).toEqual(expected);
  expect(blessed(id).revives).toEqual(revives);
});

it('blessings stack, and shields are a share of the raised health', () => {
  const [plant] = blessed('mulch', 'heartwood', 'heartwood', 'tailwind', 'tailwind', 'bell-jar', 'bell-jar').fighters;
  expect(plant).toMatchObject(scaled('health', 140));
  expect(plant.shield).toBe(Math.floor(plant.health / 10));
  expect(plant.effects).toEqual([
    { id: 'speed-up', turns: 4 },
    { id: 'ward', count: 2 },
  ]);
});

it('no number of blessings stops an enemy', () => {
  expect(blessed(...Array(19).fill('bindweed')).fighters[2]).toMatchObject(scaled('speed', 25));
});

it('Second Spring revives one plant of the team, and no enemy', () => {
  const field = blessed('second-spring');
  const [first, second, enemy] = field.fighters;
  for (const target of [enemy, first, second]) takeSteps(field, first, [{ do: 'strike', power: 999 }], [target]);
  expect(field.fighters.map(({ health }) => health)).toEqual([ofHealth(60), 0, 0]);
});

it('Green Fingers makes a heal go further', () => {
  const healthAfter = (field) => {
    const [plant] = field.fighters;
    plant.health = 1;
    takeSteps(field, plant, [{ do: 'heal', power: 30 }], [plant]);
    return plant.health - 1;
  };
  expect(healthAfter(blessed('green-fingers'))).toBe(Math.floor(healthAfter(blessed()) * 1.35));
});

it('an offer is three different blessings, with tiers drawn by weight', () => {
  const rng = Rng.seeded(1);
  const offers = Array.from({ length: 10_000 }, () => offerBlessings(rng));
  expect(offers.every((offer) => new Set(offer).size === 3)).toBe(true);
  for (const [tier, weight] of Object.entries(TIER_WEIGHTS)) {
    expect(Math.abs(offers.flat().filter((id) => BLESSINGS[id].tier === tier).length / 300 - weight)).toBeLessThan(1);
  }
});
