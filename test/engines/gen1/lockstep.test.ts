import { expect, test } from 'vitest';
import { playInLockstep } from '../../support/gen1/lockstep.ts';

test('given the same rolls, Showdown reaches the same state after every turn', () => {
  for (let seed = 0; seed < 164; seed++) expect(playInLockstep(seed, { maxTurns: 12 }).disagreement).toBeUndefined();
});
