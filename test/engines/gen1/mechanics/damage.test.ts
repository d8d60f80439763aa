import { expect, test } from 'vitest';
import { BLOW, damages, duel, HIT, MAX_ROLL, MIN_ROLL, NO_CRIT, reasons } from '../../../support/gen1/duel.ts';

test('damage rolls from 217 to 255 over 255, with the same-type bonus', () => {
  const { turn } = duel('Tauros: Strength', 'Snorlax: Splash');
  expect(damages(turn('Strength', 'Splash', HIT, NO_CRIT, MAX_ROLL))).toEqual([133]);
  expect(damages(turn('Strength', 'Splash', HIT, NO_CRIT, MIN_ROLL))).toEqual([113]);
});

test('damage that two resistances round down to nothing is not rolled', () => {
  const { turn } = duel('Oddish L2: Vine Whip', 'Dragonite L3: Splash');
  expect(damages(turn('Vine Whip', 'Splash', HIT, NO_CRIT))).toEqual([0]);
});

test('Reflect doubles Defense, and Light Screen leaves it alone', () => {
  const { turn } = duel('Tauros: Strength, Splash', 'Snorlax: Light Screen, Reflect, Splash');
  turn('Splash', 'Light Screen');
  expect(damages(turn('Strength', 'Reflect', BLOW))).toEqual([133]);
  expect(damages(turn('Strength', 'Splash', BLOW))).toEqual([67]);
});

test('a screen on a stat of 512 or more overflows, and makes it tiny', () => {
  const { turn, b } = duel('Tauros: Strength, Splash', 'Onix: Harden, Reflect, Splash');
  turn('Splash', 'Harden');
  const [without] = damages(turn('Strength', 'Reflect', BLOW));
  expect(b.active.stats.defense).toBe(627);
  expect(damages(turn('Strength', 'Splash', BLOW))[0]).toBeGreaterThan(without * 2);
});

test.each([
  ['Lick', 'Alakazam'],
  ['Earthquake', 'Zapdos'],
  ['Thunder Wave', 'Rhydon'],
  ['Bite', 'Gengar'],
])('%s does nothing to %s', (move, species) => {
  expect(reasons(duel(`Electrode: ${move}`, `${species}: Harden`).turn(move, 'Harden'))).toEqual(['immune']);
});

test.each([
  ['Seismic Toss', 'Gengar', 70],
  ['Night Shade', 'Snorlax', 70],
  ['Sonic Boom', 'Gengar', 20],
  ['Dragon Rage', 'Mew', 40],
  ['Super Fang', 'Gengar', 161],
])('%s takes a set amount from %s', (move, species, amount) => {
  expect(damages(duel(`Abra L70: ${move}`, `${species}: Splash`).turn(move, 'Splash', HIT))).toEqual([amount]);
});

test('Psywave deals from 1 to just under one and a half times the level, and fails at level 1', () => {
  const { turn } = duel('Alakazam: Psywave', 'Snorlax: Harden');
  expect(damages(turn('Psywave', 'Harden', HIT, 148))).toEqual([149]);
  expect(damages(turn('Psywave', 'Harden', HIT, 0))).toEqual([1]);
  expect(reasons(duel('Abra L1: Psywave', 'Snorlax: Harden').turn('Psywave', 'Harden', HIT))).toEqual(['fizzled']);
});

test('a one-hit knockout never works on a faster Pokémon', () => {
  expect(reasons(duel('Rhydon: Horn Drill', 'Tauros: Harden').turn('Horn Drill', 'Harden'))).toEqual(['too-slow']);
  expect(damages(duel('Tauros: Horn Drill', 'Chansey: Harden').turn('Horn Drill', 'Harden', 75))).toEqual([703]);
});
