import { expect, it } from 'vitest';
import { pairingsOf, STYLES } from '../../../src/engines/cup/index.ts';
import { pick, Rng } from '../../../src/engines/rng.ts';
import { advance, decide, start, withdraw } from '../../../src/features/cup/progress.ts';

/** A step keeps its loaded cup up to date, so it can be played with no database behind it. */
const nowhere = {
  updateMany() {},
  deleteMany() {},
  findMany: () => [],
  create: ({ data }) => ({ draws: 0, voids: 0, ...data }),
};
const tx = new Proxy({}, { get: () => nowhere });
const services = { now: () => 0, jobs: { schedule() {} } };

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);
const LARGEST_WHOLE_ROUND_ROBIN = 16;

/** Playing a round robin takes the cube of its size, so a larger one is given random results up to its last round. */
function earlierRounds(style, size, rng) {
  if (style !== 'round-robin' || size <= LARGEST_WHOLE_ROUND_ROBIN) return [];
  const pairings = pairingsOf(style, size, new Map()).filter(({ state }) => state !== 'bye');
  const last = pairings.at(-1).round;
  return pairings
    .filter(({ round }) => round < last)
    .map(({ key, sides }) => ({ key, seeds: sides, wins: [0, 0], outcome: 'played', winner: pick(rng, sides) }));
}

it.each(STYLES)(
  'a %s cup of any size, with random drop-outs, has exactly one champion, who is still in it',
  async (style) => {
    for (const size of SIZES) {
      const rng = Rng.seeded(size);
      const entrants = Array.from({ length: size }, (_, number) => ({
        number,
        userId: `${number}`,
        hasLeft: false,
        isChampion: false,
      }));
      const cup = { id: 'cup', style, status: 'open', entrants, pairings: earlierRounds(style, size, rng) };
      const step = { tx, services, cup };
      await start(step);
      while (cup.status === 'running') {
        const open = cup.pairings.filter(({ outcome }) => !outcome);
        expect(open.length, `a cup of ${size} has something to play`).toBeGreaterThan(0);
        for (const row of open.filter(() => size > 40 || rng.below(3) > 0))
          await decide(step, row, { winner: pick(rng, row.seeds), isDraw: false }, 'played');
        const staying = entrants.filter(({ hasLeft }) => !hasLeft);
        await (staying.length > 1 && rng.below(2) === 0 ? withdraw(step, pick(rng, staying)) : advance(step));
      }
      expect([cup.status, entrants.filter(({ isChampion }) => isChampion)], `${size}`).toMatchObject([
        'finished',
        [{ hasLeft: false }],
      ]);
    }
  },
);
