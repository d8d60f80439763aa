import { expect, test } from 'vitest';
import { BLOW, damages, duel, HIT, lost, ppOf, reasons } from '../../../support/gen1/duel.ts';

const TWO_TURNS = 0;
const FIVE_TURNS = 7;

test("Wrap repeats its first turn's damage, and its victim can only wait or switch", () => {
  const { turn, kinds, b } = duel('Dragonite: Wrap', 'Snorlax: Pound | Mew: Pound');
  const first = turn('Wrap', 'Pound', BLOW, TWO_TURNS);
  expect([reasons(first), kinds(b)]).toEqual([['trapped'], ['continue', 'switch']]);
  expect(damages(turn(null, null))).toEqual(damages(first));
  expect(kinds(b)).toEqual(['move', 'switch']);
});

test('Wrap holds a Ghost without hurting it', () => {
  const { turn, b } = duel('Jolteon: Wrap', 'Gengar: Lick');
  expect(reasons(turn('Wrap', 'Lick', HIT, TWO_TURNS))).toEqual(['trapped']);
  expect(lost(b)).toBe(0);
});

test('Clamp goes on after breaking a Substitute, with the same damage', () => {
  const { turn, b } = duel('Cloyster: Clamp, Splash', 'Golem: Substitute, Pound');
  turn('Splash', 'Substitute');
  const first = turn('Clamp', 'Pound', BLOW, TWO_TURNS);
  expect([reasons(first), damages(first), b.active.volatiles.substituteHp]).toEqual([['trapped'], [], 0]);
  expect(damages(turn(null, null))).toEqual([232]);
});

test('Clamp on its last PP runs to its end, and then its user struggles', () => {
  const { turn, kinds, a } = duel('Cloyster: Clamp', 'Snorlax: Pound');
  a.pp = 1;
  turn('Clamp', 'Pound', BLOW, TWO_TURNS);
  expect(damages(turn(null, null))).toHaveLength(1);
  expect([ppOf(a), kinds(a)]).toEqual([0, ['struggle']]);
});

test('Clamp starts over when its victim switches, and wraps from 0 PP round to 63', () => {
  const { turn, a } = duel('Cloyster: Clamp', 'Snorlax: Pound | Chansey: Pound');
  a.pp = 1;
  turn('Clamp', 'Pound', BLOW, FIVE_TURNS);
  turn(null, 'Chansey', BLOW, TWO_TURNS);
  expect(ppOf(a)).toBe(63);
});

test('the victim loses the turn in which its captor leaves, and is then free', () => {
  const { turn, kinds, b } = duel('Dragonite: Wrap | Mew: Pound', 'Snorlax: Pound');
  turn('Wrap', 'Pound', BLOW, FIVE_TURNS);
  expect(reasons(turn('Mew', null))).toEqual(['trapped']);
  expect(kinds(b)).toEqual(['move']);
});
