import { expect, test } from 'vitest';
import {
  BLOW,
  damages,
  duel,
  FULLY_PARALYSED,
  HIT,
  MAX_ROLL,
  MOVES_ANYWAY,
  NO_CRIT,
  ppOf,
  reasons,
} from '../../../support/gen1/duel.ts';

test('a charging move locks its user in, and pays its PP on the second turn', () => {
  const { turn, kinds, a } = duel('Venusaur: Solar Beam | Mew: Pound', 'Snorlax: Splash');
  expect(damages(turn('Solar Beam', 'Splash'))).toEqual([]);
  expect([kinds(a), ppOf(a)]).toEqual([['continue'], 16]);
  expect(damages(turn(null, 'Splash', BLOW))).toHaveLength(1);
  expect(ppOf(a)).toBe(15);
});

test('only Swift reaches a Pokémon during Fly or Dig', () => {
  expect(reasons(duel('Dugtrio: Dig', 'Snorlax: Earthquake').turn('Dig', 'Earthquake'))).toEqual(['invulnerable']);
  expect(damages(duel('Fearow: Fly', 'Snorlax: Swift').turn('Fly', 'Swift', NO_CRIT, MAX_ROLL))).toHaveLength(1);
});

test('full paralysis in mid-air leaves the user out of reach, and free to move', () => {
  const { turn, kinds, a } = duel('Fearow: Fly, Harden', 'Tauros: Glare, Pound');
  turn('Fly', 'Glare', HIT, MOVES_ANYWAY);
  turn(null, 'Pound', FULLY_PARALYSED);
  expect(kinds(a)).toEqual(['move']);
  expect(reasons(turn('Harden', 'Pound', MOVES_ANYWAY))).toEqual(['invulnerable']);
});
