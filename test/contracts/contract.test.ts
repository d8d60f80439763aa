import { expect, it } from 'vitest';
import { features } from '../../src/features/index.ts';
import { describeContract } from '../support/contract.ts';

// Each game has a file beside this one that exports its `contracts`.
const contracts = Object.values(import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true })).flatMap(
  (file) => file.contracts,
);

for (const contract of contracts) describeContract(contract.title, contract);

it('has a contract for every registered game', () => {
  // A challenge has no moves: it only becomes one of the others.
  const played = features.flatMap(({ games = [] }) => games).filter(({ name }) => name !== 'challenge');
  expect(new Set(contracts.map(({ game }) => game.name))).toEqual(new Set(played.map(({ name }) => name)));
});
