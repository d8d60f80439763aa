import { expect, test } from 'vitest';
import { BLOW, damages, duel, HIT, MISS, MOVES_ANYWAY, ppOf, reasons } from '../../../support/gen1/duel.ts';

test('after a hit, the user can only recharge', () => {
  const { turn, kinds, a } = duel('Tauros: Hyper Beam | Mew: Pound', 'Onix: Harden');
  turn('Hyper Beam', 'Harden', BLOW);
  expect(kinds(a)).toEqual(['continue']);
  expect(reasons(turn(null, 'Harden'))).toEqual(['recharging']);
});

test('there is no recharge after a miss or a knockout', () => {
  const { turn, a } = duel('Tauros: Hyper Beam', 'Abra: Splash | Mew: Splash');
  turn('Hyper Beam', 'Splash', MISS);
  turn('Hyper Beam', 'Splash', BLOW);
  expect(a.active.volatiles.recharging).toBe(false);
});

test('breaking a Substitute needs no recharge, but merely hitting one does', () => {
  for (const [species, recharging] of [
    ['Snorlax', false],
    ['Golem', true],
  ]) {
    const { turn, a } = duel('Tauros: Hyper Beam, Splash', `${species}: Substitute, Splash`);
    turn('Splash', 'Substitute');
    turn('Hyper Beam', 'Splash', BLOW);
    expect(a.active.volatiles.recharging).toBe(recharging);
  }
});

test('a trapping move cancels the recharge even when it misses, and Hyper Beam fires again', () => {
  const { turn, a } = duel('Snorlax: Hyper Beam', 'Onix: Splash, Bind');
  turn('Hyper Beam', 'Splash', BLOW);
  expect(damages(turn(null, 'Bind', MISS, BLOW))).toHaveLength(1);
  expect(ppOf(a)).toBe(6);
});

test('a sleep move cannot miss a recharging Pokémon, and replaces its status', () => {
  const { turn, a } = duel('Snorlax: Hyper Beam', 'Onix: Glare, Sing');
  turn('Hyper Beam', 'Glare', HIT, MOVES_ANYWAY, BLOW);
  turn(null, 'Sing', 6);
  expect([a.pokemon.status, a.active.volatiles.recharging]).toEqual(['sleep', false]);
});
