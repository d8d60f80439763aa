import { expect, test } from 'vitest';
import { BLOW, duel, EFFECT, HIT, MOVES_ANYWAY, reasons } from '../../../support/gen1/duel.ts';

test("a stat change applies the opponent's status penalty a second time", () => {
  const { turn, b } = duel('Jolteon: Thunder Wave, Harden', 'Tauros: Splash');
  turn('Thunder Wave', 'Splash', HIT, MOVES_ANYWAY);
  expect(b.active.stats.speed).toBe(318 >> 2);
  turn('Harden', 'Splash', MOVES_ANYWAY);
  expect(b.active.stats.speed).toBe(318 >> 4);
});

test('a penalty is applied once, not twice, when its own stat is lowered', () => {
  const { turn, b } = duel('Jolteon: Ember, Growl', 'Tauros: Splash');
  turn('Ember', 'Splash', BLOW, EFFECT);
  turn('Growl', 'Splash', HIT);
  expect(b.active.stats.attack).toBe(Math.floor(298 * 0.66) >> 1);
});

test('a penalty is applied once, not twice, after switching out and in', () => {
  const { turn, b } = duel('Jolteon: Thunder Wave, Harden, Splash', 'Tauros: Splash | Mew: Splash');
  turn('Thunder Wave', 'Splash', HIT, MOVES_ANYWAY);
  turn('Harden', 'Mew');
  turn('Splash', 'Tauros');
  expect(b.active.stats.speed).toBe(318 >> 2);
});

test('Agility wipes out the penalty for paralysis', () => {
  const { turn, b } = duel('Jolteon: Thunder Wave', 'Tauros: Agility');
  turn('Thunder Wave', 'Agility', HIT, MOVES_ANYWAY);
  expect(b.active.stats.speed).toBe(636);
});

test('a stat stops at 999, though a sharp rise there still gains one stage', () => {
  const { turn, a } = duel('Mewtwo: Amnesia', 'Snorlax: Splash');
  for (let turns = 0; turns < 3; turns++) turn('Amnesia', 'Splash');
  expect([a.active.stats.special, a.active.stages.special]).toEqual([999, 5]);
});

test("Mist stops a status move's stat drop, but not an attack's", () => {
  const { turn, a } = duel('Articuno: Mist, Harden', 'Snorlax: Growl, Aurora Beam');
  expect(reasons(turn('Mist', 'Growl', HIT))).toEqual(['mist']);
  turn('Harden', 'Aurora Beam', BLOW, EFFECT);
  expect(a.active.stages.attack).toBe(-1);
});
