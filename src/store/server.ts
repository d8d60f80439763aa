import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { clientOn, sessionOn } from './pool.ts';
import { type SqlSession, type Store, StoreSetupError } from './store.ts';

const CONNECT_TIMEOUT_MS = 5000;

/** A connection that dies silently would otherwise hold up its match, or the sweeper, for a quarter of an hour. */
const QUERY_TIMEOUT_MS = 30_000;

const FIXES: Record<string, string> = {
  '28P01': 'Correct the user and password in DATABASE_URL.',
  '28000': 'Correct the user in DATABASE_URL, or let it connect in pg_hba.conf.',
  '3D000': 'Create that database, or correct its name in DATABASE_URL.',
};
const DEFAULT_FIX = 'Start Postgres or correct DATABASE_URL; without that setting, the embedded database is used.';

/** Connects to a Postgres server. */
export async function openServer(url: string): Promise<Store> {
  const connection = {
    keepAlive: true,
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: `tallgrass ${randomBytes(4).toString('hex')}`,
  };
  const pool = new pg.Pool({ ...connection, query_timeout: QUERY_TIMEOUT_MS });
  const db = clientOn(pool);

  try {
    await pool.query('SELECT 1');
  } catch (cause) {
    await pool.end();
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new StoreSetupError(
      `Can't use the database at ${addressOf(url)}: ${message || code}. ${FIXES[code] ?? DEFAULT_FIX}`,
    );
  }

  return {
    kind: 'server',
    db,
    async withSession(work) {
      // A connection of its own, so that no lock or setting outlives the session, and a long migration has no time limit.
      const client = new pg.Client(connection).on('error', () => {});
      await client.connect();
      try {
        return await work(sessionOn(client));
      } finally {
        await client.end();
      }
    },
    async close() {
      await db.$disconnect();
      await pool.end();
    },
  };
}

/** Whether another Tallgrass process is connected to this database. Each process has its own `application_name`. */
export async function isInUseByOthers(session: SqlSession): Promise<boolean> {
  const others = await session.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database()
     AND application_name LIKE 'tallgrass %' AND application_name <> current_setting('application_name')`,
  );
  return others.length > 0;
}

/** The address without its password. */
function addressOf(url: string): string {
  if (!URL.canParse(url)) return 'DATABASE_URL';
  const { host, pathname } = new URL(url);
  return host + pathname;
}
