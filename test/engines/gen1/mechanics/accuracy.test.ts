import { expect, test } from 'vitest';
import { damages, duel, HIT, MAX_ROLL, NO_CRIT, reasons } from '../../../support/gen1/duel.ts';

test('a move of 100% misses once in 256', () => {
  const { turn } = duel('Tauros: Pound', 'Onix: Harden');
  expect(reasons(turn('Pound', 'Harden', 254, NO_CRIT, MAX_ROLL))).toEqual([]);
  expect(reasons(turn('Pound', 'Harden', 255))).toEqual(['missed']);
});

test('Swift makes no check, whatever the evasion', () => {
  const { turn } = duel('Snorlax: Swift', 'Mew: Double Team');
  expect(damages(turn('Swift', 'Double Team', NO_CRIT, MAX_ROLL))).toHaveLength(1);
});

test('accuracy and evasion stages apply one after the other', () => {
  const { turn } = duel('Snorlax: Pound, Splash', 'Mew: Double Team, Flash, Harden');
  turn('Splash', 'Flash', HIT);
  expect(reasons(turn('Pound', 'Double Team', 110))).toEqual(['missed']);
  expect(reasons(turn('Pound', 'Harden', 109, NO_CRIT, MAX_ROLL))).toEqual([]);
});
