import { randomTeam } from '../../src/engines/gen1/index.ts';
import { dailyGame } from '../../src/features/games/daily/game.ts';
import { RIVALS } from '../../src/features/games/daily/rivals.ts';
import { newState } from '../../src/features/games/daily/state.ts';

const contract = (title, isPractice) => ({
  title,
  game: dailyGame,
  seats: ['member', 'computer'],
  matches: 3,
  extras: { own: { score: 200, streak: 10_000, place: 100_000, of: 100_000 } },
  begin({ newRng }) {
    const teams = [randomTeam(newRng(), 3), randomTeam(newRng(), 3)];
    return newState({ day: 20_000, number: 10_000, rival: RIVALS[0], teams }, isPractice, newRng);
  },
});

export const contracts = [contract('a scored daily battle', false), contract('daily practice', true)];
