import { expect, it } from 'vitest';
import { SPECIES_IDS } from '../../../src/engines/plants/species/index.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';
import { alone, arena, effectsOf, PLAIN } from './arena.ts';

// A plant's opponent is of a type that is even with it, unless the rule is about types.
const EVEN_WITH_GARDEN = 'daisy';

const RULES = {
  zinnia: [
    'acts again at once after a knockout',
    () => {
      const {
        plants: [zinnia, foe],
        hit,
      } = arena(['zinnia'], [PLAIN]);
      hit(zinnia, foe);
      expect(zinnia.wait).toBe(1);
      hit(zinnia, foe, 100);
      expect(zinnia.wait).toBe(0);
    },
  ],
  sunflower: [
    'gains a shield each turn',
    () => {
      const { plant, next, pass } = alone('sunflower');
      next();
      pass();
      expect(plant.shield).toBe(16);
    },
  ],
  daisy: [
    'heals the weakest ally each turn',
    () => {
      const { plants, next } = arena(['daisy', PLAIN, PLAIN], [PLAIN]);
      [plants[1].health, plants[2].health] = [60, 40];
      next();
      expect(plants.map(({ health }) => health)).toEqual([100, 60, 50, 100]);
    },
  ],
  marigold: [
    "lowers an attacker's attack one time in four",
    () => {
      const {
        plants: [marigold, foe],
        hit,
      } = arena(['marigold'], [PLAIN], scriptedRolls(99, 25, 99, 24));
      hit(foe, marigold);
      expect(effectsOf(foe)).toEqual([]);
      hit(foe, marigold);
      expect(effectsOf(foe)).toEqual(['attack-down']);
    },
  ],
  daffodil: [
    'speeds its team up as the battle starts',
    () => {
      expect(arena(['daffodil', PLAIN], [PLAIN]).plants.map(effectsOf)).toEqual([['speed-up'], ['speed-up'], []]);
    },
  ],
  nightshade: [
    'adds a stack of Dark Corrosion with each hit',
    () => {
      const { plant, dummy, hit } = alone('nightshade');
      hit(plant, dummy);
      hit(plant, dummy);
      expect(dummy.effects).toEqual([{ id: 'corrosion', turns: 3, count: 2, amount: 10 }]);
    },
  ],
  moonflower: [
    'hits harder with each turn',
    () => {
      const { next, pass, events } = alone('moonflower');
      next();
      for (let turn = 0; turn < 3; turn++) pass();
      // Power 13, with 30, 33 and 36 attack, against 10 defence and with the type advantage.
      expect(events('damaged').map(({ amount }) => amount)).toEqual([42, 46, 50]);
    },
  ],
  orchid: [
    'dodges one hit in four',
    () => {
      const {
        plants: [orchid, foe],
        hit,
      } = arena(['orchid'], ['peony'], scriptedRolls(24, 25, 99));
      hit(foe, orchid);
      expect(orchid.health).toBe(100);
      hit(foe, orchid);
      expect(orchid.health).toBe(70);
    },
  ],
  lavender: [
    "pushes an attacker's turn back",
    () => {
      const {
        plants: [lavender, foe],
        hit,
      } = arena(['lavender'], [PLAIN]);
      hit(foe, lavender);
      expect(foe.wait).toBe(1.4);
    },
  ],
  'venus-flytrap': [
    'heals for a share of its hits',
    () => {
      const {
        plants: [flytrap, foe],
        hit,
      } = arena(['venus-flytrap'], ['peony']);
      flytrap.health = 50;
      hit(flytrap, foe);
      expect(flytrap.health).toBe(59);
    },
  ],
  snowdrop: [
    'starts most of the way to its first turn',
    () => {
      expect(arena(['snowdrop'], [PLAIN]).plants[0].wait).toBeCloseTo(0.3);
    },
  ],
  primrose: [
    'cleanses whom it heals',
    () => {
      const {
        plants: [primrose, ally],
        apply,
        step,
      } = arena(['primrose', 'daisy'], [PLAIN]);
      apply(ally, { effect: 'sleep' });
      step(primrose, ally, { do: 'heal', power: 1 });
      expect(ally.effects).toEqual([]);
    },
  ],
  'winter-jasmine': [
    'lands a critical hit three times in ten',
    () => {
      const {
        plants: [jasmine, foe],
        hit,
        events,
      } = arena(['winter-jasmine'], [PLAIN], scriptedRolls(30, 29));
      hit(jasmine, foe);
      hit(jasmine, foe);
      expect(events('damaged').map(({ amount }) => amount)).toEqual([30, 60]);
    },
  ],
  hellebore: [
    'chills an attacker',
    () => {
      const {
        plants: [hellebore, foe],
        hit,
      } = arena(['hellebore'], [PLAIN]);
      hit(foe, hellebore);
      expect(foe.effects).toEqual([{ id: 'chill', turns: 3, amount: 3 }]);
    },
  ],
  camellia: [
    'shields its allies as it faints',
    () => {
      const { plants, hit } = arena(['camellia', PLAIN], [PLAIN]);
      hit(plants[2], plants[0], 100);
      expect(plants.map(({ shield }) => shield)).toEqual([0, 18, 0]);
    },
  ],
  rose: [
    'returns a share of each hit, and another Rose does not return that',
    () => {
      const {
        plants: [rose, foe],
        hit,
      } = arena(['rose'], ['rose']);
      hit(foe, rose, 20);
      expect([rose.health, foe.health]).toEqual([60, 86]);
    },
  ],
  peony: [
    'turns spare healing into a shield',
    () => {
      const { plant, step } = alone('peony');
      plant.health = 90;
      step(plant, plant, { do: 'heal', power: 25 });
      expect([plant.health, plant.shield]).toEqual([100, 15]);
    },
  ],
  magnolia: [
    'survives one fatal blow',
    () => {
      const {
        plants: [magnolia, foe],
        hit,
      } = arena(['magnolia'], [EVEN_WITH_GARDEN]);
      hit(foe, magnolia, 500);
      expect(magnolia.health).toBe(1);
      hit(foe, magnolia);
      expect(magnolia.health).toBe(0);
    },
  ],
  hydrangea: [
    'is never on the wrong side of a type, and keeps its own advantage',
    () => {
      const {
        plants: [hydrangea, ice, wildflower],
        hit,
        events,
      } = arena(['hydrangea'], [PLAIN, 'lotus']);
      hit(ice, hydrangea);
      hit(hydrangea, ice);
      hit(hydrangea, wildflower);
      expect(events('damaged').map(({ amount }) => amount)).toEqual([30, 30, 39]);
    },
  ],
  'sweet-pea': [
    'is roused when an ally faints',
    () => {
      const {
        plants: [pea, ally, foe],
        hit,
      } = arena(['sweet-pea', PLAIN], [PLAIN]);
      hit(foe, ally, 100);
      expect([effectsOf(pea), pea.wait]).toEqual([['attack-up'], 0.5]);
    },
  ],
  chrysanthemum: [
    "ignores part of its target's defence",
    () => {
      const {
        plants: [chrysanthemum, foe],
        hit,
      } = arena(['chrysanthemum'], [EVEN_WITH_GARDEN]);
      hit(chrysanthemum, foe);
      expect(foe.health).toBe(66);
    },
  ],
  lily: [
    'heals its team the first time that it drops below half',
    () => {
      const {
        plants: [lily, ally, foe],
        hit,
      } = arena(['lily', PLAIN], [PLAIN]);
      ally.health = 10;
      hit(foe, lily);
      expect(ally.health).toBe(10);
      hit(foe, lily);
      hit(foe, lily);
      expect([lily.health, ally.health]).toEqual([36, 36]);
    },
  ],
  hibiscus: [
    'hits harder while above half health',
    () => {
      const { plant, dummy, hit, events } = alone('hibiscus');
      hit(plant, dummy);
      plant.health = 50;
      hit(plant, dummy);
      expect(events('damaged').map(({ amount }) => amount)).toEqual([37, 30]);
    },
  ],
  poppy: [
    'hits a plant with a harmful effect harder',
    () => {
      const { plant, dummy, hit, apply, events } = alone('poppy');
      apply(dummy, { effect: 'speed-up' });
      hit(plant, dummy);
      apply(dummy, { effect: 'speed-down' });
      hit(plant, dummy);
      expect(events('damaged').map(({ amount }) => amount)).toEqual([30, 39]);
    },
  ],
  tulip: [
    "raises its team's attack with a critical hit",
    () => {
      const { plants, hit } = arena(['tulip', PLAIN], [PLAIN], scriptedRolls(10, 9));
      hit(plants[0], plants[2]);
      expect(plants.flatMap(effectsOf)).toEqual([]);
      hit(plants[0], plants[2]);
      expect(plants.map(effectsOf)).toEqual([['attack-up'], ['attack-up'], []]);
    },
  ],
  lotus: [
    'takes helpful effects and no harmful one',
    () => {
      const { plant, apply } = alone('lotus');
      apply(plant, { effect: 'sleep' });
      apply(plant, { effect: 'attack-up' });
      expect(effectsOf(plant)).toEqual(['attack-up']);
    },
  ],
  dandelion: [
    'grows back once',
    () => {
      const { plant, dummy, hit } = alone('dandelion');
      hit(dummy, plant, 500);
      expect(plant.health).toBe(30);
      hit(dummy, plant, 500);
      expect(plant.health).toBe(0);
    },
  ],
};

it.each(SPECIES_IDS.map((id) => [id, ...RULES[id]]))('%s %s', (_id, _rule, check) => {
  expect.hasAssertions();
  check();
});
