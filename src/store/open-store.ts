import { migrate, pendingMigrations } from './migrations.ts';
import type { Store, StoreLocation } from './store.ts';

/** Postgres's codes for corrupt data, a corrupt index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];

/** Opens the database as it is. Each driver is loaded only when used, as PGlite alone takes over 100 MB. */
export async function connectStore(location: StoreLocation): Promise<Store> {
  return location.databaseUrl
    ? (await import('./server.ts')).openServer(location.databaseUrl)
    : (await import('./embedded.ts')).openEmbedded(location);
}

/** Opens the database and brings it up to date. The embedded one is backed up first. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await connectStore(location);
  try {
    if (store.kind === 'embedded' && (await store.withSession(pendingMigrations)).length > 0) {
      await (await import('./backup/automatic.ts')).backUpToShelf(store, location, 'before-migration');
    }
    await store.withSession(migrate);
    return store;
  } catch (error) {
    await store.close();
    throw await explained(error, location);
  }
}

/** The error, or the cure if it shows that the embedded database is damaged. */
export async function explained(error: unknown, location: StoreLocation): Promise<unknown> {
  if (location.databaseUrl || !DAMAGE_CODES.includes((error as { code?: string }).code ?? '')) return error;
  return (await import('./embedded.ts')).damageReport(location, error);
}
