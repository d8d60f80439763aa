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
  db: Database;
  withSession<T>(work: (session: SqlSession) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** The database can't be used as it is set up. The message is one line: the cause, then the fix. */
export class StoreSetupError extends Error {}

/** Prisma's defaults give up after 2 s in the queue, which a burst of clicks on one connection can exceed. */
export const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 30_000 };
