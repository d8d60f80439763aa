import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { type FolderLock, lockFolder } from './folder-lock.ts';
import { storeOn } from './pglite-store.ts';
import { type Store, StoreSetupError } from './store.ts';

/** PGlite has no autovacuum, and every click leaves a dead row behind. */
const VACUUM_EVERY_MS = 10 * 60_000;

/** Opens the embedded Postgres in `dataDir`, creating it on first use. */
export async function openEmbedded(dataDir: string): Promise<Store> {
  const lock = await takeFolder(dataDir);
  try {
    const folder = join(dataDir, 'postgres');
    if (!existsSync(folder)) await createCluster(folder);
    const store = storeOn(await PGlite.create(folder));
    const vacuum = setInterval(() => {
      // A database that can't vacuum can't take clicks either, and those report the fault.
      store.withSession((session) => session.exec('VACUUM ANALYZE')).catch(() => {});
    }, VACUUM_EVERY_MS).unref();
    return {
      ...store,
      async close() {
        clearInterval(vacuum);
        await store.close();
        await lock.release();
      },
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

async function takeFolder(dataDir: string): Promise<FolderLock> {
  let lock: FolderLock | undefined;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    lock = await lockFolder(dataDir);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new StoreSetupError(
      `Can't keep data in ${dataDir} (${code}). Set DATA_DIR to a local folder that this user may write to.`,
    );
  }
  if (lock) return lock;
  throw new StoreSetupError(
    `Another Tallgrass process is using ${dataDir}. Stop it first, or give this one its own DATA_DIR.`,
  );
}

/** Builds the cluster aside and moves it into place, so that a kill on first start leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}
