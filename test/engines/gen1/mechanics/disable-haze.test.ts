import { expect, test } from 'vitest';
import { choices } from '../../../../src/engines/gen1/index.ts';
import { duel, HIT, reasons } from '../../../support/gen1/duel.ts';

test('Disable takes a random move with PP for 1 to 8 turns, even in the turn that it was chosen', () => {
  const { turn, battle } = duel('Jolteon: Disable, Harden', 'Snorlax: Pound, Harden');
  expect(reasons(turn('Disable', 'Pound', HIT, 0, 1))).toEqual(['disabled']);
  expect(choices(battle, 1)).toEqual([1]);
  turn('Harden', 'Harden');
  expect(choices(battle, 1)).toEqual([0, 1]);
});

test('a Pokémon whose only move is disabled struggles', () => {
  const { turn, kinds, b } = duel('Jolteon: Disable', 'Snorlax: Pound');
  turn('Disable', 'Pound', HIT, 0, 7);
  expect(kinds(b)).toEqual(['struggle']);
});

test("Haze clears both sides' stages and screens, and only the opponent's status", () => {
  const { turn, a, b } = duel('Jolteon: Toxic, Agility, Haze', 'Snorlax: Toxic, Reflect, Splash');
  turn('Toxic', 'Toxic', HIT, HIT);
  turn('Agility', 'Reflect');
  turn('Haze', 'Splash');
  expect([a.active.stages.speed, a.pokemon.status]).toEqual([0, 'poison']);
  expect([b.active.volatiles.reflect, b.pokemon.status]).toEqual([false, null]);
});

test('a Pokémon that Haze wakes loses that turn', () => {
  const { turn } = duel('Jolteon: Spore, Haze', 'Snorlax: Pound');
  turn('Spore', 'Pound', HIT, 6);
  expect(reasons(turn('Haze', null))).toEqual(['dazed']);
});
