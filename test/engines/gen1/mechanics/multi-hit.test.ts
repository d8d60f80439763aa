import { expect, test } from 'vitest';
import { BLOW, damages, duel, EFFECT, HIT, MAX_ROLL, NO_CRIT } from '../../../support/gen1/duel.ts';

test.each([
  [0, 2],
  [2, 2],
  [3, 3],
  [5, 3],
  [6, 4],
  [7, 5],
])('a roll of %i in 8 gives %i equal hits', (roll, hits) => {
  const events = duel('Tauros: Fury Attack', 'Snorlax: Splash').turn(
    'Fury Attack',
    'Splash',
    HIT,
    roll,
    NO_CRIT,
    MAX_ROLL,
  );
  expect(damages(events)).toEqual(Array(hits).fill(27));
});

test('a broken Substitute ends the series', () => {
  const { turn } = duel('Tauros: Bonemerang, Splash', 'Pikachu: Substitute, Splash');
  turn('Splash', 'Substitute');
  expect(damages(turn('Bonemerang', 'Splash', BLOW))).toEqual([]);
});

test('Twineedle has one chance to poison, after its second hit', () => {
  const { turn, b } = duel('Beedrill: Twineedle', 'Snorlax: Splash');
  expect(damages(turn('Twineedle', 'Splash', BLOW, EFFECT))).toHaveLength(2);
  expect(b.pokemon.status).toBe('poison');
});
