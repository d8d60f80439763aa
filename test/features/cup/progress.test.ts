import { expect, it } from 'vitest';
import { STYLES } from '../../../src/engines/cup/index.ts';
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

/** A round robin's pairings grow with the square of its size, so the larger ones are sampled. */
const sizesFor = (style) =>
  Array.from({ length: 127 }, (_, index) => index + 2).filter(
    (size) => style !== 'round-robin' || size <= 16 || size === 45,
  );

it.each(STYLES)(
  'a %s cup of any size, with random drop-outs, has exactly one champion, who is still in it',
  async (style) => {
    for (const size of sizesFor(style)) {
      const rng = Rng.seeded(size);
      const entrants = Array.from({ length: size }, (_, number) => ({
        number,
        userId: `${number}`,
        hasLeft: false,
        isChampion: false,
      }));
      const cup = { id: 'cup', style, status: 'open', entrants, pairings: [] };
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
