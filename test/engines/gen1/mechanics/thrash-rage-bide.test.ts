import { expect, test } from 'vitest';
import { BLOW, duel, HIT, lost, MAX_ROLL, MISS, NO_CRIT, ppOf, reasons } from '../../../support/gen1/duel.ts';

test('Thrash lasts 3 or 4 turns for one PP, and then confuses', () => {
  const { turn, kinds, a } = duel('Tauros: Thrash | Mew: Pound', 'Onix: Splash');
  turn('Thrash', 'Splash', 0, BLOW);
  turn(null, 'Splash', BLOW);
  expect(kinds(a)).toEqual(['continue']);
  turn(null, 'Splash', 3, BLOW);
  expect([kinds(a), ppOf(a), a.active.volatiles.confusionTurns]).toEqual([['move', 'switch'], 31, 5]);
});

test("evasion wears down Thrash's accuracy again on each turn", () => {
  const { turn } = duel('Snorlax: Thrash', 'Onix: Double Team, Harden');
  turn('Thrash', 'Double Team', 0, 167, NO_CRIT, MAX_ROLL);
  expect(reasons(turn(null, 'Harden', 110))).toEqual(['missed']);
});

test('Rage never ends, and every hit taken raises Attack', () => {
  const { turn, kinds, a } = duel('Tauros: Rage | Mew: Pound', 'Onix: Double Kick, Disable');
  turn('Rage', 'Double Kick', BLOW, BLOW);
  expect([kinds(a), a.active.stages.attack]).toEqual([['continue'], 2]);
  turn(null, 'Disable', BLOW, MISS);
  expect(a.active.stages.attack).toBe(3);
});

test('Bide returns twice the damage taken, even to a Ghost, and may be left by switching', () => {
  const { turn, kinds, a, b } = duel('Jolteon: Bide | Mew: Pound', 'Gengar: Dragon Rage');
  turn('Bide', 'Dragon Rage', 0, HIT);
  expect(kinds(a)).toEqual(['continue', 'switch']);
  turn(null, 'Dragon Rage', HIT);
  turn(null, 'Dragon Rage', HIT);
  expect(lost(b)).toBe(160);
});

test('Bide with nothing stored says so', () => {
  const { turn } = duel('Jolteon: Bide', 'Gengar: Harden');
  turn('Bide', 'Harden', 0);
  turn(null, 'Harden');
  expect(reasons(turn(null, 'Harden'))).toEqual(['nothing-stored']);
});
