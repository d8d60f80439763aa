import { probeTables } from './integrity.ts';
import { pendingMigrations, shippedMigrations } from './migrations.ts';
import type { Store } from './store.ts';

export interface StoreStatus {
  postgresVersion: string;
  appliedMigrations: number;
  pendingMigrations: number;
  /** Whether this user may create tables, as a migration has to. */
  mayMigrate: boolean;
}

/** Fails if the embedded database is damaged. */
export function statusOf(store: Store): Promise<StoreStatus> {
  return store.withSession(async (session) => {
    const pending = await pendingMigrations(session);
    store.damaged?.throwIfAborted();
    if (store.kind === 'embedded') await probeTables(session);
    const [server] = await session.query<{ version: string; mayCreate: boolean | null }>(
      `SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
              has_schema_privilege(current_schema(), 'CREATE') AS "mayCreate"`,
    );
    return {
      postgresVersion: server?.version ?? '',
      appliedMigrations: shippedMigrations().length - pending.length,
      pendingMigrations: pending.length,
      mayMigrate: Boolean(server?.mayCreate),
    };
  });
}
