import { expect, test } from 'vitest';
import { STANDARD_CLAUSES } from '../../../../src/engines/gen1/index.ts';
import { BLOW, duel, EFFECT, HIT, reasons } from '../../../support/gen1/duel.ts';

test('the Sleep clause spares a second sleeper, unless the first chose to Rest', () => {
  const { turn, b } = duel('Jolteon: Spore, Splash', 'Snorlax: Rest | Slowbro: Splash | Mew: Splash', STANDARD_CLAUSES);
  b.pokemon.hp = 1;
  turn('Splash', 'Rest');
  expect(reasons(turn('Spore', 'Slowbro', HIT, 6))).toEqual([]);
  expect(reasons(turn('Spore', 'Mew', HIT))).toEqual(['sleep-clause']);
});

test.each([
  [STANDARD_CLAUSES, null],
  [undefined, 'freeze'],
])('with clauses %o a second freeze gives %s', (clauses, status) => {
  const { turn, b } = duel('Jolteon: Ice Punch', 'Snorlax: Splash | Mew: Splash', clauses);
  turn('Ice Punch', 'Splash', BLOW, EFFECT);
  turn('Ice Punch', 'Mew', BLOW, EFFECT);
  expect(b.pokemon.status).toBe(status);
});

test('a battle still going after 1,000 turns is a draw', () => {
  const { turn, battle } = duel('Jolteon: Pound | Tauros: Pound', 'Snorlax: Pound | Slowpoke: Pound');
  for (let turns = 0; turns < 999; turns++) turn(...(turns % 2 ? ['Jolteon', 'Snorlax'] : ['Tauros', 'Slowpoke']));
  expect(turn('Jolteon', 'Snorlax').at(-1)).toEqual({ type: 'end', outcome: 'draw', ending: 'turn-limit' });
  expect(battle.turn).toBe(1000);
});

test('a battle in which nobody can hurt anybody is a draw at once', () => {
  expect(duel('Ditto: Transform', 'Ditto: Transform').battle.outcome).toBe('draw');
  const { turn, a, b } = duel('Gengar: Splash', 'Gastly: Splash');
  a.pp = b.pp = 1;
  expect(turn('Splash', 'Splash').at(-1)).toEqual({ type: 'end', outcome: 'draw', ending: 'stalemate' });
});
