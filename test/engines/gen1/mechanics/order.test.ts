import { expect, test } from 'vitest';
import { BLOW, duel, HIT, order } from '../../../support/gen1/duel.ts';

test('a switch goes before even Quick Attack', () => {
  const { turn } = duel('Jolteon: Quick Attack', 'Slowpoke: Splash | Mew: Splash');
  expect(order(turn('Quick Attack', 'Mew', BLOW))).toEqual([1, 0]);
});

test('Quick Attack goes before a faster Pokémon, and Counter after a slower one', () => {
  const { turn } = duel('Jolteon: Splash, Counter', 'Slowpoke: Quick Attack, Splash');
  expect(order(turn('Splash', 'Splash'))).toEqual([0, 1]);
  expect(order(turn('Splash', 'Quick Attack', BLOW))).toEqual([1, 0]);
  expect(order(turn('Counter', 'Splash', HIT))).toEqual([1, 0]);
});

test('a coin settles equal Speed, each turn anew', () => {
  const { turn } = duel('Mew: Splash', 'Mew: Splash');
  expect(order(turn('Splash', 'Splash', 0))).toEqual([0, 1]);
  expect(order(turn('Splash', 'Splash', 1))).toEqual([1, 0]);
});

test('a faint ends the turn, and the replacement belongs to the same turn', () => {
  const { turn, battle, kinds, a, b } = duel('Tauros: Strength', 'Abra L5: Pound | Mew: Pound');
  expect(order(turn('Strength', 'Pound', BLOW))).toEqual([0]);
  expect([battle.turn, kinds(a), kinds(b)]).toEqual([1, ['pass'], ['switch']]);
  turn(null, 'Mew');
  expect(battle.turn).toBe(2);
});
