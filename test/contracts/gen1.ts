import { gen1Mode } from '../../src/features/games/battle/gen1/mode.ts';

const contract = (title, order, matches) => ({
  title,
  matches,
  game: gen1Mode.game,
  begin: (host) => gen1Mode.begin(order, host, []),
  seats: ['member', order.against],
});

export const contracts = [
  contract('gen1 between members', { against: 'member', size: 3 }, 3),
  contract('gen1 with six each', { against: 'member', size: 6 }, 1),
  contract('gen1 on easy', { against: 'computer', difficulty: 'easy', size: 2 }, 2),
  contract('gen1 on normal', { against: 'computer', size: 3 }, 3),
  contract('gen1 on hard', { against: 'computer', difficulty: 'hard', size: 1 }, 1),
];
