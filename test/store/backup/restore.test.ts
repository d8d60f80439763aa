import { existsSync } from 'node:fs';
import { cp, readdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backUp } from '../../../src/store/admin.ts';
import { automaticBackups } from '../../../src/store/backup/directory.ts';
import { checkBackup } from '../../../src/store/backup/read.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { migrate, shippedMigrations } from '../../../src/store/migrations.ts';
import { connectStore, openStore } from '../../../src/store/open-store.ts';
import { backUpStore, rowsIn, sql } from '../../support/backups.ts';
import { emptyStore, newLocation, onServer, scratchFolder } from '../../support/database.ts';

/** A schema with one of everything that a later release might add. */
const ODDITIES = {
  name: '1_oddities',
  sql: `CREATE TYPE "Mood" AS ENUM ('calm', 'wild');
    CREATE TABLE "Zone" (id SERIAL PRIMARY KEY, "bestId" BIGINT);
    CREATE TABLE "Animal" (id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "zoneId" INT NOT NULL REFERENCES "Zone", mood "Mood",
      name TEXT, tags TEXT[], notes JSON, facts JSONB, weight FLOAT8, photo BYTEA, seen TIMESTAMP(3), half FLOAT8 GENERATED ALWAYS AS (weight / 2) STORED);
    ALTER TABLE "Zone" ADD FOREIGN KEY ("bestId") REFERENCES "Animal";
    INSERT INTO "Zone" DEFAULT VALUES;`,
};
const RENAMING = { name: '2_renaming', sql: 'ALTER TABLE "Animal" RENAME name TO nickname' };
const ANIMALS = String.raw`
  INSERT INTO "Animal" ("zoneId", mood, name, tags, notes, facts, weight, photo, seen) VALUES
    (1, 'wild', E'"Ro''y"\n\\N\r\t🌱\u2028', '{a,"b,c",NULL}', E'{"z": 1,\n "a": "\\u0000"}', 'null', 0.1::float8 + 0.2, '\x00ff', '2026-03-04 05:06:07.089'),
    (1, NULL, '', '{}', NULL, NULL, 'NaN', '', NULL), (1, NULL, 'gone', NULL, NULL, NULL, NULL, NULL, NULL);
  DELETE FROM "Animal" WHERE name = 'gone';
  UPDATE "Zone" SET "bestId" = 1`;
const animals = (store) => sql(store, 'SELECT a::text FROM "Animal" a ORDER BY id');

async function using(opening, work) {
  const store = await opening;
  return work(store).finally(() => store.close());
}

async function trainerBackup(userId) {
  const store = await emptyStore();
  await store.db.trainer.create({ data: { userId } });
  return backUpStore(store);
}

const trainersAt = (location) =>
  using(connectStore(location), async ({ db }) => (await db.trainer.findMany()).map(({ userId }) => userId));

describe('restoring', () => {
  const routes = onServer
    ? [
        ['embedded', 'server'],
        ['server', 'embedded'],
      ]
    : [['embedded', 'embedded']];

  it.each(routes)('from %s to %s keeps every value, key and sequence, and migrates forward', async (from, to) => {
    const [path, before] = await using(
      connectStore(await newLocation({ embedded: from === 'embedded' })),
      async (store) => {
        await store.withSession((session) => migrate(session, [ODDITIES]).then(() => session.exec(ANIMALS)));
        return [await backUpStore(store, [ODDITIES]), await animals(store)];
      },
    );
    const location = to === 'embedded' ? { dataDir: await scratchFolder() } : await newLocation();
    await expect(restore(location, path, { migrations: [] })).rejects.toThrow('comes from a newer Tallgrass');
    expect(await readdir(location.dataDir)).toEqual([]);

    expect(await restore(location, path, { migrations: [ODDITIES, RENAMING] })).toMatchObject({
      rows: 3,
      migratedBy: 1,
    });
    await using(connectStore(location), async (store) => {
      expect(await animals(store)).toEqual(before);
      expect(await sql(store, `INSERT INTO "Animal" ("zoneId", nickname) VALUES (1, 'new') RETURNING id::int`)).toEqual(
        [{ id: 4 }],
      );
      await expect(sql(store, 'DELETE FROM "Zone"')).rejects.toThrow('foreign key');
      expect(await store.withSession((session) => migrate(session, [ODDITIES, RENAMING]))).toEqual([]);
    });
  });

  it('replaces data only when forced, with the bot stopped, and loses none if it fails', async () => {
    const [first, second] = [await trainerBackup('1'), await trainerBackup('2')];
    const location = onServer ? await newLocation() : { dataDir: await scratchFolder() };
    await restore(location, first);

    await expect(restore(location, second)).rejects.toThrow('already holds data. Add --force');
    const migrations = [...shippedMigrations(), { name: '9_broken', sql: 'SELECT nonsense' }];
    await expect(restore(location, second, { force: true, migrations })).rejects.toThrow('failed and was undone');
    await using(connectStore(location), async ({ db }) => {
      await expect(restore(location, second, { force: true })).rejects.toThrow('Stop it first');
      expect(await db.trainer.findMany()).toMatchObject([{ userId: '1' }]);
    });

    const { replaced } = await restore(location, second, { force: true });
    expect(await trainersAt(location)).toEqual(['2']);
    if (onServer) expect(await rowsIn(replaced)).toEqual(await rowsIn(first));
    else expect(existsSync(join(replaced, 'PG_VERSION'))).toBe(true);
  });

  it.runIf(onServer)("leaves another program's tables alone, and refuses a database of a newer release", async () => {
    const path = await trainerBackup('1');
    const location = await newLocation();
    await using(connectStore(location), (store) => sql(store, 'CREATE TABLE guests AS SELECT 7 AS id'));
    await restore(location, path);
    await restore(location, path, { force: true });

    await using(connectStore(location), async (store) => {
      expect(await sql(store, 'SELECT id FROM guests')).toEqual([{ id: 7 }]);
      await store.withSession((session) => migrate(session, [...shippedMigrations(), { name: '9_later', sql: '' }]));
    });
    await expect(restore(location, path, { force: true })).rejects.toThrow('Restore into a new, empty database');
  });
});

describe.skipIf(onServer)('the embedded database', () => {
  it('is backed up before a migration, and once damaged is reported with the command that restores it', async () => {
    const location = await newLocation();
    await using(connectStore(location), async (store) => {
      await store.withSession((session) => migrate(session, shippedMigrations().slice(0, 1)));
      await sql(store, `INSERT INTO "Trainer" ("userId") VALUES ('1')`);
    });
    await (await openStore(location)).close();
    const [{ path, reason }] = await automaticBackups(location);
    expect([reason, (await checkBackup(path)).migrations.length]).toEqual(['before-migration', 1]);

    const cluster = join(location.dataDir, 'postgres');
    await writeFile(join(cluster, 'global/pg_control'), Buffer.alloc(8192));
    await expect(openStore(location)).rejects.toThrow(`tallgrass restore --force "${path}"`);
    const { replaced } = await restore(location, path, { force: true });

    // As a kill would leave things between the restore's two renames, and another during an earlier first start.
    await rename(cluster, `${cluster}.ready`);
    await cp(join(replaced, 'global'), `${cluster}.new`, { recursive: true });
    expect(await trainersAt(location)).toEqual(['1']);
  });

  it('says how to restore when a backup meets a damaged page in the running bot, and spares the earlier file', async () => {
    const location = await newLocation();
    const path = await trainerBackup('1');
    const [{ file }] = await using(connectStore(location), async (store) => {
      await store.withSession((session) => migrate(session, shippedMigrations().slice(0, 1)));
      return sql(store, `SELECT pg_relation_filepath('"Trainer"') AS file`);
    });
    await writeFile(join(location.dataDir, 'postgres', file), Buffer.alloc(8192, 7));

    await using(connectStore(location), () =>
      expect(backUp(location, path)).rejects.toThrow(/invalid page.*tallgrass restore --force/),
    );
    expect(await checkBackup(path)).toMatchObject({ rows: 1 });
    expect(await readdir(dirname(path))).toHaveLength(1);
  });
});
