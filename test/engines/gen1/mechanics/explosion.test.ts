import { expect, test } from 'vitest';
import { BLOW, damages, duel, lost, MISS } from '../../../support/gen1/duel.ts';

test('Explosion halves Defense, and its user faints', () => {
  const { turn, battle } = duel('Electrode: Explosion', 'Snorlax: Splash');
  expect(damages(turn('Explosion', 'Splash', BLOW))).toEqual([250]);
  expect(battle.outcome).toBe(1);
});

test.each([
  ['Snorlax', [MISS]],
  ['Gengar', []],
])('its user faints even if %s is untouched', (species, rolls) => {
  const { turn, battle } = duel('Electrode: Explosion', `${species}: Splash`);
  turn('Explosion', 'Splash', rolls);
  expect(battle.outcome).toBe(1);
});

test('its user survives breaking a Substitute', () => {
  const { turn, a } = duel('Electrode: Explosion, Splash', 'Snorlax: Substitute, Splash');
  turn('Splash', 'Substitute');
  turn('Explosion', 'Splash', BLOW);
  expect(lost(a)).toBe(0);
});

test('the last two fainting together is a draw', () => {
  const { turn, battle } = duel('Electrode: Explosion', 'Abra: Splash');
  turn('Explosion', 'Splash', BLOW);
  expect(battle.outcome).toBe('draw');
});
