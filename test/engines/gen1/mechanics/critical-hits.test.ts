import { expect, test } from 'vitest';
import { CRIT, damages, duel, HIT, MAX_ROLL } from '../../../support/gen1/duel.ts';

const isCritical = (events) => events.some(({ type }) => type === 'critical-hit');

test.each([
  ['Tauros', 'Strength', 55],
  ['Snorlax', 'Strength', 15],
  ['Parasect', 'Slash', 120],
  ['Persian', 'Slash', 255],
])("%s's %s is critical %i times in 256", (species, move, chance) => {
  const { turn } = duel(`${species}: ${move}`, 'Onix: Splash');
  expect(isCritical(turn(move, 'Splash', HIT, chance - 1, MAX_ROLL))).toBe(true);
  expect(isCritical(turn(move, 'Splash', HIT, chance, MAX_ROLL))).toBe(false);
});

test('Focus Energy quarters the chance', () => {
  const { turn } = duel('Tauros: Focus Energy, Strength', 'Onix: Splash');
  turn('Focus Energy', 'Splash');
  expect(isCritical(turn('Strength', 'Splash', HIT, 12, MAX_ROLL))).toBe(true);
  expect(isCritical(turn('Strength', 'Splash', HIT, 13, MAX_ROLL))).toBe(false);
});

test('a critical hit ignores stages and screens, the helpful ones too', () => {
  const { turn } = duel('Tauros: Strength, Swords Dance', 'Snorlax: Reflect, Splash');
  const plain = damages(turn('Strength', 'Splash', HIT, CRIT, MAX_ROLL));
  turn('Swords Dance', 'Reflect');
  expect(damages(turn('Strength', 'Splash', HIT, CRIT, MAX_ROLL))).toEqual(plain);
});
