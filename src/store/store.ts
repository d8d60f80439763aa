import type { Prisma, PrismaClient } from './generated/client.ts';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** One connection that takes plain SQL, for work that must not depend on today's Prisma client. */
export interface SqlSession {
  /** Runs any number of statements. */
  exec(script: string): Promise<void>;
  query<Row>(statement: string, values?: unknown[]): Promise<Row[]>;
}

export interface Store {
  kind: 'embedded' | 'server';
  db: Database;
  /** Aborted, with a {@link StoreSetupError}, if the embedded database can go no further. */
  halted?: AbortSignal;
  /** Aborted, with Postgres's error, once a query has met damage in the embedded database. The rest of it still works. */
  damaged?: AbortSignal;
  withSession<T>(work: (session: SqlSession) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface StoreLocation {
  /** A Postgres server. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string;
  dataDir: string;
  /** Where automatic backups go, if not in `dataDir`. */
  backupDir?: string;
}

/** Runs `work` in one transaction of the session. */
export async function inTransaction<T>(session: SqlSession, work: () => Promise<T>, mode = ''): Promise<T> {
  await session.exec(`BEGIN ${mode}`);
  try {
    const result = await work();
    await session.exec('COMMIT');
    return result;
  } catch (error) {
    // A broken connection has rolled back by itself, and the first error is the one that says why.
    await session.exec('ROLLBACK').catch(() => {});
    throw error;
  }
}

/** The database can't be used as it is set up. The message is one line: the cause, then the fix. */
export class StoreSetupError extends Error {}
