import { expect, test } from 'vitest';
import { BLOW, damages, duel, HIT, lost, MISS, MOVES_ANYWAY, ppOf, reasons } from '../../../support/gen1/duel.ts';

test('Recover heals half, and fails at full HP and at 255 or 511 below it', () => {
  const { turn, a } = duel('Chansey: Recover', 'Snorlax: Harden');
  expect(reasons(turn('Recover', 'Harden'))).toEqual(['full-hp']);
  for (const missing of [255, 511]) {
    a.pokemon.hp = 703 - missing;
    expect(reasons(turn('Recover', 'Harden'))).toEqual(['healing-glitch']);
  }
  a.pokemon.hp = 1;
  turn('Recover', 'Harden');
  expect(a.pokemon.hp).toBe(352);
});

test('Rest heals all and costs two more turns, but leaves the penalty for paralysis', () => {
  const { turn, a } = duel('Snorlax: Rest', 'Jolteon: Thunder Wave, Splash');
  a.pokemon.hp = 1;
  turn('Rest', 'Thunder Wave', HIT, MOVES_ANYWAY);
  turn(null, 'Splash');
  expect(a.pokemon.status).toBe('sleep');
  turn(null, 'Splash');
  expect([lost(a), a.pokemon.status, a.active.stats.speed]).toEqual([0, null, 158 >> 2]);
});

test('draining heals half the damage, and Dream Eater needs a sleeper', () => {
  const { turn, a, b } = duel('Gengar: Mega Drain, Dream Eater', 'Snorlax: Harden');
  a.pokemon.hp = 1;
  turn('Mega Drain', 'Harden', BLOW);
  expect(a.pokemon.hp).toBe(1 + (lost(b) >> 1));
  expect(reasons(turn('Dream Eater', 'Harden'))).toEqual(['awake']);
});

test('recoil is a quarter of the HP actually taken', () => {
  const { turn, a, b } = duel('Tauros: Double-Edge', 'Snorlax: Splash');
  b.pokemon.hp = 43;
  turn('Double-Edge', 'Splash', BLOW);
  expect(lost(a)).toBe(10);
});

test('a Jump Kick that misses costs 1 HP', () => {
  expect(damages(duel('Hitmonlee: Jump Kick', 'Snorlax: Splash').turn('Jump Kick', 'Splash', MISS), 'crash')).toEqual([
    1,
  ]);
});

test('with no PP left a Pokémon struggles, and takes half the damage back', () => {
  const { turn, a, b } = duel('Tauros: Harden', 'Snorlax: Splash');
  expect(ppOf(a)).toBe(48);
  a.pp = 0;
  turn(null, 'Splash', BLOW);
  expect([lost(b), lost(a)]).toEqual([84, 42]);
});
