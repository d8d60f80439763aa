// How long a page of /leaderboard takes to read and draw with 100,000 players on one board. Exits 1 if one takes
// over 100 ms. Usage: npm run bench:leaderboard [-- --players N]
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startCluster } from '../harness/postgres.ts';
import { drawLeaderboard } from '../src/features/leaderboard/screen.ts';
import { OWN_PAGE, readStandings } from '../src/features/leaderboard/standings.ts';
import { openStore, type StoreLocation } from '../src/store/open-store.ts';
import type { Database } from '../src/store/store.ts';

/** The usual threshold for an answer that feels immediate. Discord allows 3,000. */
const INSTANT_MS = 100;
const RUNS = 11;
const guildId = '100000000000000000';

/** Ratings spread over hundreds of figures, while thousands share each Tower stage. */
const BOARDS = [
  { id: 'classic', title: 'Classic', describe: String, distinctScores: 601 },
  { id: 'tower', title: 'Tower', describe: String, distinctScores: 7 },
];

const { values: options } = parseArgs({
  options: { players: { type: 'string', default: '100000' } },
});
if (!/^[1-9]\d*$/.test(options.players)) throw new RangeError('--players must be a whole number above 0.');
const players = Number(options.players);

async function medianMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1] ?? NaN);
}

async function measureBoard(db: Database, database: string, board: (typeof BOARDS)[number]): Promise<object[]> {
  const where = { guildId, board: board.id };
  const ranked = [{ score: 'desc' }, { reachedAt: 'asc' }, { userId: 'asc' }] as const;
  // The middle of the board is the furthest from both ends of the index.
  const { userId } = await db.score.findFirstOrThrow({ where, orderBy: [...ranked], skip: players >> 1 });
  const numberAll = () => db.$queryRaw`
    SELECT place::int FROM (
      SELECT "userId", row_number() OVER (ORDER BY score DESC, "reachedAt", "userId") AS place
      FROM "Score" WHERE "guildId" = ${guildId} AND board = ${board.id}
    ) ranked WHERE "userId" = ${userId}`;
  const baseline = await medianMs(numberAll);

  const rows = [];
  for (const [page, wanted] of Object.entries({ first: '0', last: String(players), 'own place': OWN_PAGE })) {
    const ms = await medianMs(async () => {
      const standings = await readStandings(db, where, userId, wanted);
      if (standings.own?.place !== (players >> 1) + 1) throw new Error('The own place is wrong.');
      return drawLeaderboard(board, BOARDS, standings, userId);
    });
    if (ms > INSTANT_MS) process.exitCode = 1;
    const ratio = +(ms / baseline).toFixed(2);
    rows.push({ database, board: board.id, page, ms, 'vs numbering all': ratio });
  }
  return rows;
}

async function measure(database: string, location: StoreLocation): Promise<void> {
  const store = await openStore(location);
  try {
    for (const { id, distinctScores } of BOARDS) {
      await store.db.$executeRaw`
        INSERT INTO "Score" ("guildId", board, "userId", score, "reachedAt")
        SELECT ${guildId}, ${id}, (200000000000000000 + n)::text, n % ${distinctScores}::int,
          '2026-01-01'::timestamp + (n::bigint * 7919 % 100003) * interval '1 minute'
        FROM generate_series(1, ${players}::int) n`;
    }
    // Both databases do this by themselves every few minutes.
    await store.withSession((session) => session.exec('VACUUM ANALYZE'));
    const rows = [];
    for (const board of BOARDS) rows.push(...(await measureBoard(store.db, database, board)));
    console.table(rows);
  } finally {
    await store.close();
  }
}

const cluster = await startCluster();
const dataDir = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
try {
  console.log(`${players.toLocaleString('en')} players on each board; the median of ${RUNS} runs.`);
  await measure('server', { dataDir, databaseUrl: cluster.url });
  await measure('embedded', { dataDir });
} finally {
  await cluster.remove();
  await rm(dataDir, { recursive: true, force: true });
}
