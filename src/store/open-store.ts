import { withRecoveryHint } from './damage.ts';
import { probeTables } from './integrity.ts';
import { migrate, pendingMigrations } from './migrations.ts';
import { requireUsable } from './status.ts';
import type { Store, StoreLocation } from './store.ts';

/** Opens the database as it is. Each driver is loaded only when used, as PGlite alone takes over 100 MB. */
export async function connectStore(location: StoreLocation): Promise<Store> {
  return location.databaseUrl
    ? (await import('./server/open-server.ts')).openServer(location.databaseUrl, location.warn)
    : (await import('./embedded.ts')).openEmbedded(location);
}

/** Opens the database and brings it up to date. The embedded one is backed up first. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await connectStore(location);
  try {
    if (store.kind === 'embedded') {
      const pending = await store.withSession(pendingMigrations);
      await store.withSession(probeTables);
      if (pending.length > 0)
        await (await import('./backup/automatic.ts')).saveAutomaticBackup(store, location, 'before-migration');
    } else await store.withSession(requireUsable);
    await store.withSession(migrate);
    // Prisma loads its query compiler at the first query, which would otherwise be a member's first click.
    await store.db.heartbeat.findFirst();
    return store;
  } catch (error) {
    await store.close();
    throw await withRecoveryHint(error, location);
  }
}
