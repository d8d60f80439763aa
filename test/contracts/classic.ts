import { classicMode } from '../../src/features/games/battle/classic/mode.ts';

const contract = (title, order) => ({
  title,
  game: classicMode.game,
  begin: (host) => classicMode.begin(order, host),
  seats: ['member', order.against],
});

export const contracts = [
  contract('classic between members', { against: 'member' }),
  ...['easy', 'normal', 'hard'].map((difficulty) =>
    contract(`classic on ${difficulty}`, { against: 'computer', difficulty }),
  ),
];
