import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engines/plants/battle/field.ts';
import { critChance, currentStat } from '../../../src/engines/plants/battle/fighter.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';
import { alone, arena, effectsOf, PLAIN } from './arena.ts';

const ticksOf = (scene, cause) =>
  scene.events('damaged').flatMap((event) => (event.cause === cause ? event.amount : []));

function playTurns(scene, turns) {
  scene.next();
  for (let turn = 1; turn < turns; turn++) scene.pass();
}

describe('a shield', () => {
  it('is lost before health, and healing does not restore it', () => {
    const {
      plants: [a, b],
      step,
      hit,
    } = arena([PLAIN], [PLAIN]);
    step(b, b, { do: 'shield', power: 40 });
    hit(a, b);
    expect([b.shield, b.health]).toEqual([10, 100]);
    hit(a, b);
    step(b, b, { do: 'heal', power: 99 });
    expect([b.shield, b.health]).toEqual([0, 100]);
  });

  it('adds up to no more than full health', () => {
    const { plant, step } = alone();
    step(plant, plant, { do: 'shield', power: 70 }, { do: 'shield', power: 70 });
    expect(plant.shield).toBe(100);
  });
});

describe('damage over time', () => {
  it('Wilt spreads its share of the hit over three turns', () => {
    const scene = alone();
    scene.step(scene.dummy, scene.plant, { do: 'strike', power: 20 }, { do: 'apply', effect: 'wilt', percent: 50 });
    playTurns(scene, 5);
    expect(ticksOf(scene, 'wilt')).toEqual([7, 7, 6]);
  });

  it('a new Wilt joins what is left and resets the three turns', () => {
    const scene = alone();
    scene.apply(scene.plant, { effect: 'wilt', percent: 50 }, 18);
    scene.next();
    scene.apply(scene.plant, { effect: 'wilt', percent: 50 }, 18);
    for (let turn = 0; turn < 4; turn++) scene.pass();
    expect(ticksOf(scene, 'wilt')).toEqual([3, 5, 5, 5]);
  });

  it('Dark Corrosion stacks to five', () => {
    const scene = alone();
    for (let stack = 0; stack < 7; stack++) scene.apply(scene.plant, { effect: 'corrosion', power: 4 });
    playTurns(scene, 5);
    expect(ticksOf(scene, 'corrosion')).toEqual([20, 20, 20]);
  });

  it('Chill refreshes and does not stack', () => {
    const scene = alone();
    scene.apply(scene.plant, { effect: 'chill', power: 6 });
    scene.next();
    scene.apply(scene.plant, { effect: 'chill', power: 6 });
    for (let turn = 0; turn < 4; turn++) scene.pass();
    expect(ticksOf(scene, 'chill')).toEqual([6, 6, 6, 6]);
  });

  it('ticks before the plant can act', () => {
    const { plant, apply, next, field, events } = alone();
    apply(plant, { effect: 'chill', power: 100 });
    next();
    expect([field.outcome, events('skill')]).toEqual(['lost', []]);
  });
});

describe('Sleep', () => {
  it('has no limit of turns, and those that it skips count for cooldowns and durations', () => {
    const { plant, dummy, apply, next, events } = alone();
    dummy.wait = 6.5;
    plant.cooldowns = [0, 9, 2];
    apply(plant, { effect: 'sleep' });
    apply(plant, { effect: 'attack-up' });
    next();
    // The enemy's two hits come after its sixth turn and its seventh.
    expect([events('slept').length, plant.cooldowns, plant.effects]).toEqual([7, [0, 2, 0], []]);
  });

  it('is ended by thirst when every plant is asleep', () => {
    const { plants, field, apply, next } = arena([PLAIN], [PLAIN]);
    for (const plant of plants) apply(plant, { effect: 'sleep' });
    next();
    expect([field.outcome, plants.map(({ health }) => health), plants.map(effectsOf)]).toEqual([
      null,
      [98, 99],
      [[], ['sleep']],
    ]);
  });

  it('ends with the second damage', () => {
    const { plant, dummy, apply, hit } = alone();
    apply(plant, { effect: 'sleep' });
    hit(dummy, plant);
    expect(effectsOf(plant)).toEqual(['sleep']);
    hit(dummy, plant);
    expect(effectsOf(plant)).toEqual([]);
  });
});

it('Vulnerable 2 adds half to the next two hits', () => {
  const scene = alone();
  scene.apply(scene.dummy, { effect: 'vulnerable', hits: 2 });
  scene.step(scene.plant, scene.dummy, { do: 'strike', power: 10, hits: 3 });
  expect(ticksOf(scene, 'strike')).toEqual([45, 45, 30]);
});

it('Intoxicate splashes half of a hit on one ally, never on the attacker', () => {
  const { plants, apply, hit } = arena([PLAIN, PLAIN, PLAIN], [PLAIN], scriptedRolls(99, 0));
  apply(plants[0], { effect: 'intoxicate', turns: 2 });
  hit(plants[0], plants[3]);
  expect(plants.map(({ health }) => health)).toEqual([100, 85, 100, 70]);
});

it('Oblivion leaves only the basic skill, for its turns', () => {
  const { plant, apply, next, pass, field } = alone();
  const usable = () => legalMoves(field.fighters, plant).map(({ skill }) => skill);
  apply(plant, { effect: 'oblivion', turns: 2 });
  next();
  pass();
  expect(usable()).toEqual([0]);
  pass();
  expect(usable()).toEqual([0, 1, 2]);
});

it.each([
  [0, 1],
  [1, 2],
  [2, 3],
])('Madness turns the basic skill on any other plant, past tanks: roll %i hits position %i', (roll, target) => {
  const { plants, apply, next, events } = arena([PLAIN, PLAIN], ['hydrangea', PLAIN], scriptedRolls(roll, 99));
  apply(plants[0], { effect: 'madness', turns: 1 });
  next();
  expect(events('skill')).toEqual([{ type: 'skill', plant: 0, name: 'Cold Snap', target, maddened: true }]);
  expect(plants[target].health).toBeLessThan(100);
  expect(plants[0].effects).toEqual([]);
});

describe('Tether', () => {
  function linked() {
    const scene = arena([PLAIN], [PLAIN, PLAIN, PLAIN]);
    scene.plants[3].health = 90;
    scene.apply(scene.plants[1], { effect: 'tether', turns: 3 });
    return scene;
  }

  it('passes 30% of a hit to the weakest ally and back, without chaining', () => {
    const { plants, hit } = linked();
    hit(plants[0], plants[1]);
    expect(plants.map(({ health }) => health)).toEqual([100, 70, 100, 81]);
    hit(plants[0], plants[3]);
    expect(plants.map(({ health }) => health)).toEqual([100, 61, 100, 51]);
  });

  it('passes on a fatal hit, and then breaks at both ends', () => {
    const { plants, hit } = linked();
    hit(plants[0], plants[1], 80);
    expect([plants[3].health, plants[3].effects]).toEqual([60, []]);
  });

  it('does nothing to a plant with no ally', () => {
    const { dummy, apply } = alone();
    apply(dummy, { effect: 'tether', turns: 3 });
    expect(dummy.effects).toEqual([]);
  });
});

it.each([
  ['attack-up', (plant) => currentStat(plant, 'attack'), 37.5, 30],
  ['attack-down', (plant) => currentStat(plant, 'attack'), 22.5, 30],
  ['defence-up', (plant) => currentStat(plant, 'defence'), 12.5, 10],
  ['defence-down', (plant) => currentStat(plant, 'defence'), 7.5, 10],
  ['speed-up', (plant) => currentStat(plant, 'speed'), 125, 100],
  ['speed-down', (plant) => currentStat(plant, 'speed'), 75, 100],
  ['crit-up', critChance, 20, 10],
  ['crit-down', critChance, 0, 10],
])('%s lasts two turns and does not stack', (effect, read, changed, normal) => {
  const { plant, apply, next, pass } = alone();
  apply(plant, { effect });
  apply(plant, { effect });
  next();
  pass();
  expect(read(plant)).toBe(changed);
  pass();
  expect(read(plant)).toBe(normal);
});

it('an effect that a plant gives itself keeps both of its turns', () => {
  const { plant, next, use } = alone('magnolia');
  next();
  use(1, plant);
  expect(plant.effects).toEqual([{ id: 'defence-up', turns: 2 }]);
});

it('Regrowth heals a quarter of health over two turns', () => {
  const scene = alone();
  Object.assign(scene.plant, { health: 10, stats: { ...scene.plant.stats, health: 200 } });
  scene.apply(scene.plant, { effect: 'regrowth' });
  playTurns(scene, 4);
  expect(scene.events('healed').map(({ health }) => health)).toEqual([35, 60]);
});

it('Ward blocks one hit and what rides on it', () => {
  const { plant, dummy, apply, step, hit } = alone();
  apply(plant, { effect: 'ward', hits: 1 });
  step(dummy, plant, { do: 'strike', power: 10 }, { do: 'apply', effect: 'sleep' });
  expect([plant.health, plant.effects]).toEqual([100, []]);
  hit(dummy, plant);
  expect(plant.health).toBe(70);
});

it.each([
  ['cleanse', 'attack-up'],
  ['dispel', 'sleep'],
])('%s leaves %s', (removal, left) => {
  const { plant, apply, step } = alone();
  apply(plant, { effect: 'sleep' });
  apply(plant, { effect: 'attack-up' });
  step(plant, plant, { do: removal });
  expect(effectsOf(plant)).toEqual([left]);
});
