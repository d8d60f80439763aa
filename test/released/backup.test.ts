import { expect, it, onTestFinished } from 'vitest';
import { restore } from '../../src/store/backup/restore.ts';
import { openStore } from '../../src/store/open-store.ts';
import { newLocation, onServer, scratchFolder } from '../support/database.ts';
import { BACKUP } from './recording.ts';
import { asReleased, sql, tablesIn } from './rows.ts';

const tables = tablesIn(BACKUP);

const TABLES =
  `BattleResult Garden GardenCrop GardenHolding GardenLedger GardenPlant Heartbeat Match MatchLog Ranking Rating
  RefusedPaste SafariCatch SafariSpecies SafariTrainer Score Seat ServerSettings Team TowerPrize Trainer`.split(/\s+/);

it("the release's backup has a row in each of its tables", () => {
  expect(tables.map(({ table }) => table)).toEqual(TABLES);
  expect(tables.filter(({ rows }) => rows.length === 0)).toEqual([]);
});

it("the release's backup has live and finished matches of every game", () => {
  const { columns, rows } = tables.find(({ table }) => table === 'Match');
  const kinds = rows
    .filter((row) => row[columns.indexOf('snapshot')] !== '{}')
    .map((row) => {
      const { game, endedAt, snapshot } = Object.fromEntries(columns.map((column, index) => [column, row[index]]));
      const isTower = JSON.parse(snapshot).venue?.kind === 'tower';
      return `${endedAt ? 'finished' : 'live'} ${isTower ? 'tower' : game}`;
    });
  const games = ['challenge', 'classic', 'gen1', 'safari', 'plants', 'tower'];
  expect(new Set(kinds)).toEqual(new Set(games.flatMap((game) => [`live ${game}`, `finished ${game}`])));
});

it("the release's backup is restored with every row whole", async () => {
  const location = onServer ? await newLocation() : { dataDir: await scratchFolder() };
  await restore(location, BACKUP);
  const store = await openStore(location);
  onTestFinished(() => store.close());

  const [{ missing }] = await sql(
    { store },
    `SELECT count(*)::int AS missing FROM (
      SELECT "userId", species FROM "Pokemon" UNION SELECT "userId", species FROM "SafariSpecies"
      EXCEPT SELECT "userId", species FROM "OwnedSpecies"
    ) unlisted`,
  );
  expect(missing, 'species caught and not listed as owned').toBe(0);

  const board = (id) => store.db.score.findMany({ where: { board: id }, select: { userId: true, score: true } });
  const pokedexes = [];
  for (const { userId } of await board('safari'))
    pokedexes.push({ userId, score: await store.db.ownedSpecies.count({ where: { userId } }) });
  expect(pokedexes).not.toEqual([]);
  expect(new Set(await board('journey-pokedex')), 'released catches count for the Pokédex').toEqual(new Set(pokedexes));

  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  for (const { table, columns, rows } of tables) {
    const values = columns.map((column) => `"${column}"::text`).join();
    const restored = await sql({ store }, `SELECT ARRAY[${values}] AS row FROM ${asReleased(table)}`);
    expect(sorted(restored.map(({ row }) => row)), table).toEqual(sorted(rows));
  }
});
