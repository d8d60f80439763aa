import { startVisit } from '../../src/engines/safari/state.ts';
import { VERSIONS } from '../../src/engines/safari/zone.ts';
import { safariGame } from '../../src/features/games/safari/visit/game.ts';

export const contracts = VERSIONS.map((version) => ({
  title: `the Safari Zone in ${version}`,
  game: safariGame,
  begin: ({ newRng }) => ({ visit: startVisit(version), rng: newRng(), recent: [] }),
  seats: ['member'],
  extras: new Map(),
  matches: 4,
}));
