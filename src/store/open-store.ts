import { migrate } from './migrations.ts';
import type { Store } from './store.ts';

export interface StoreLocation {
  /** A Postgres server. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string;
  dataDir: string;
}

/** Opens the database as it is. Each driver is loaded only when used, as PGlite alone takes hundreds of megabytes. */
export async function connectStore({ databaseUrl, dataDir }: StoreLocation): Promise<Store> {
  return databaseUrl
    ? (await import('./server.ts')).openServer(databaseUrl)
    : (await import('./embedded.ts')).openEmbedded(dataDir);
}

/** Opens the database and brings it up to date. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await connectStore(location);
  try {
    await store.withSession((session) => migrate(session));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
