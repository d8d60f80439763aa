import { expect, test } from 'vitest';
import { BLOW, damages, duel, HIT, lost, MISS, reasons } from '../../../support/gen1/duel.ts';

test('Counter returns twice the damage of a Normal or Fighting move', () => {
  const { turn } = duel('Chansey: Counter', 'Snorlax: Seismic Toss');
  expect(damages(turn('Counter', 'Seismic Toss', HIT, HIT))).toEqual([100, 200]);
});

test('it fails against any other type, and after a miss', () => {
  const { turn } = duel('Chansey: Counter', 'Snorlax: Earthquake, Pound');
  expect(reasons(turn('Counter', 'Earthquake', BLOW, HIT))).toEqual(['nothing-to-counter']);
  expect(reasons(turn('Counter', 'Pound', MISS, HIT))).toEqual(['missed', 'nothing-to-counter']);
});

test("after a hit on its user's Substitute, it returns the whole blow doubled", () => {
  const { turn, b } = duel('Abra: Substitute, Counter', 'Snorlax: Splash, Seismic Toss');
  turn('Substitute', 'Splash');
  turn('Counter', 'Seismic Toss', HIT, HIT);
  expect(lost(b)).toBe(200);
});

test('it hits whoever switches in, doubling the damage of the turn before', () => {
  const { turn } = duel('Chansey: Counter, Splash', 'Snorlax: Seismic Toss | Gengar: Lick');
  turn('Splash', 'Seismic Toss', HIT);
  expect(damages(turn('Counter', 'Gengar', HIT))).toEqual([200]);
});
