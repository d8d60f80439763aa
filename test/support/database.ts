import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createDatabase } from '../../harness/postgres.ts';
import { migrate } from '../../src/store/migrations.ts';
import { connectStore } from '../../src/store/open-store.ts';

export const onServer = Boolean(process.env.TEST_DATABASE_URL);

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

function createServerDatabase() {
  const name = `${process.env.TEST_DATABASE_PREFIX}_${randomBytes(4).toString('hex')}`;
  return createDatabase(process.env.TEST_DATABASE_URL, name);
}

/** An empty embedded database takes seconds to make, so one is kept between runs and copied. */
async function emptyClusterInto(dataDir) {
  const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const template = `node_modules/.cache/tallgrass/pglite-${dependencies['@electric-sql/pglite']}`;
  if (!existsSync(template)) {
    const draft = `${template}-${process.pid}`;
    await (await connectStore({ dataDir: draft })).close();
    // Another worker may have got there first.
    await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  }
  await cp(template, dataDir, { recursive: true });
}

/** Where to find a database of this test's own, with no migration applied: on the server if there is one. */
export async function newLocation({ embedded = !onServer } = {}) {
  const dataDir = await scratchFolder();
  if (!embedded) return { dataDir, databaseUrl: await createServerDatabase() };
  await emptyClusterInto(dataDir);
  return { dataDir };
}

async function openShared() {
  const dataDir = `node_modules/.cache/tallgrass/worker-${process.env.VITEST_POOL_ID}`;
  const store = await connectStore(
    onServer ? { dataDir, databaseUrl: await createServerDatabase() } : { dataDir: await resetFolder(dataDir) },
  );
  await store.withSession((session) => migrate(session));
  // As in the running bot, a commit does not wait for the disk.
  await store.groupCommit?.start();
  return store;
}

async function resetFolder(dataDir) {
  await rm(dataDir, { recursive: true, force: true });
  await mkdir(dataDir, { recursive: true });
  await emptyClusterInto(dataDir);
  return dataDir;
}

let shared;

/** This worker's migrated database, emptied. */
export async function emptyStore() {
  const store = await (shared ??= openShared());
  await store.withSession(async (session) => {
    const tables = await session.query(
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
    );
    // Deleting is far quicker than TRUNCATE for a few rows, and the replica role lets it ignore foreign keys.
    const deletes = tables.map(({ tablename }) => `DELETE FROM "${tablename}";`).join('');
    await session.exec(`BEGIN; SET LOCAL session_replication_role = replica; ${deletes} COMMIT;`);
  });
  return store;
}
