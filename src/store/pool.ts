import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient } from './generated/client.ts';
import { preparedName } from './sql.ts';
import type { Database, SqlSession } from './store.ts';
import { guardTransactions } from './transaction-guard.ts';

/** Both databases are reached through `pg`, so a query means the same on each. */
export function clientOn(pool: pg.Pool): Database {
  // A restart of Postgres breaks open connections. The pool replaces them, and any query that was hit fails by itself.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: preparedName }),
    // Prisma's defaults give up after 2 s in the queue, which a burst of clicks on one connection can exceed.
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    // Any other format takes a stack trace for every query, and quotes a failed one's values.
    errorFormat: 'minimal',
  });
  return guardTransactions(db);
}

export function sessionOn(client: pg.ClientBase): SqlSession {
  return {
    exec: async (script) => {
      await client.query(script);
    },
    query: async <Row>(statement: string, values?: unknown[]) => (await client.query(statement, values)).rows as Row[],
  };
}
