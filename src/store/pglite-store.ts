import type { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { PGliteSocket } from './pglite-socket.ts';
import { clientOn, sessionOn } from './pool.ts';
import type { Store } from './store.ts';

/** A store on a running PGlite, whose one connection is lent to one query, transaction or session at a time. */
export function storeOn(pglite: PGlite): Store {
  const pool = new pg.Pool({
    stream: () => new PGliteSocket(pglite),
    user: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    // The pool replaces its connection after a failed query, but Postgres's side of it is the same as before.
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool waits for it, though its types don't say so.
    onConnect: (client) => client.query('ROLLBACK; DEALLOCATE ALL'),
  });
  const db = clientOn(pool);
  return {
    kind: 'embedded',
    db,
    async withSession(work) {
      const client = await pool.connect();
      try {
        return await work(sessionOn(client));
      } finally {
        client.release();
      }
    },
    async close() {
      // Ending the pool would leave those who are waiting for it unanswered, so this waits its own turn.
      (await pool.connect()).release();
      await db.$disconnect();
      await pool.end();
      await pglite.close();
    },
  };
}
