import { clusterIn } from './cluster.ts';
import { withRecoveryHint } from './damage.ts';
import { syncTreeToDisk } from './disk.ts';
import { probeTables } from './integrity.ts';
import { migrate, pendingMigrations, shippedMigrations } from './migrations.ts';
import { requireUsable } from './status.ts';
import { type Store, type StoreLocation, StoreSetupError } from './store.ts';

/** Logged before a database that is in use is migrated. The `upgrade` benchmark waits for it. */
export const UPGRADING = 'Upgrading the database';

/** Opens the database as it is. Each driver is loaded only when used, as PGlite alone takes over 100 MB. */
export async function connectStore(location: StoreLocation): Promise<Store> {
  return location.databaseUrl
    ? (await import('./server/open-server.ts')).openServer(location.databaseUrl, location.warn)
    : (await import('./embedded.ts')).openEmbedded(location);
}

/**
 * Opens the database and brings it up to date. The embedded one is backed up first. With `besideOthers`, it refuses to
 * change the tables under a running bot.
 */
export async function openStore(location: StoreLocation, { besideOthers = false } = {}): Promise<Store> {
  const store = await connectStore(location);
  try {
    if (store.kind !== 'embedded') await store.withSession(requireUsable);
    const pending = await store.withSession(pendingMigrations);
    const isUpgrade = pending.length > 0 && pending.length < shippedMigrations().length;
    if (besideOthers && isUpgrade && store.kind === 'server') {
      const { isInUseByOthers } = await import('./server/open-server.ts');
      if (await store.withSession(isInUseByOthers)) {
        throw new StoreSetupError('The running bot is of an earlier release. Restart it first.');
      }
    }
    if (store.kind === 'embedded') {
      await store.withSession(probeTables);
      if (isUpgrade) {
        // Older releases never synced, so their last writes may not be on the disk yet.
        await syncTreeToDisk(clusterIn(location.dataDir));
        location.warn?.('Backing up before an upgrade, which takes minutes with many matches');
        await (await import('./backup/automatic.ts')).saveAutomaticBackup(store, location, 'before-migration');
      }
    }
    if (isUpgrade) location.warn?.(`${UPGRADING}. Older releases will no longer open it`);
    await store.withSession(migrate);
    // Prisma loads its query compiler at the first query, which would otherwise be a member's first click.
    await store.db.heartbeat.findFirst();
    return store;
  } catch (error) {
    await store.close();
    throw await withRecoveryHint(error, location);
  }
}
