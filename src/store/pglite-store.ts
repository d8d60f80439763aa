import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { PrismaClient } from './generated/client.ts';
import { type SqlSession, type Store, CLIENT_OPTIONS } from './store.ts';

/** A store on a running PGlite, whose one connection is lent to one query, transaction or session at a time. */
export function storeOn(pglite: PGlite): Store {
  let lastTurn: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    // PGlite never waits for I/O, so back-to-back queries would keep heartbeats and other clicks from being heard.
    const turn = lastTurn.then(() => nextLoopTurn()).then(work);
    lastTurn = turn.catch(() => {});
    return turn;
  };

  let openTransaction: Promise<unknown> | undefined;
  const takingTurns: Pick<PGlite, 'query' | 'exec' | 'transaction'> = {
    query: (statement, values, options) => inTurn(() => pglite.query(statement, values, options)),
    exec: (script, options) => inTurn(() => pglite.exec(script, options)),
    transaction: (work) =>
      inTurn(() => {
        const transaction = pglite.transaction(work);
        openTransaction = transaction;
        return transaction;
      }),
  };
  const session: SqlSession = {
    exec: async (script) => {
      await pglite.exec(script);
    },
    query: async <Row>(statement: string, values?: unknown[]) => (await pglite.query<Row>(statement, values)).rows,
  };

  const db = new PrismaClient({
    adapter: reportingFailedCommits(new PrismaPGlite(takingTurns as PGlite), () => openTransaction),
    ...CLIENT_OPTIONS,
  });
  return {
    kind: 'embedded',
    db,
    withSession: (work) => inTurn(() => work(session)),
    async close() {
      await db.$disconnect();
      await inTurn(() => pglite.close());
    },
  };
}

/** The adapter drops an error raised by COMMIT itself, and so would report a lost write as saved. */
function reportingFailedCommits(
  factory: PrismaPGlite,
  openTransaction: () => Promise<unknown> | undefined,
): PrismaPGlite {
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await startTransaction(isolationLevel);
      const outcome = openTransaction();
      const commit = transaction.commit.bind(transaction);
      transaction.commit = async () => {
        await commit();
        await outcome;
      };
      return transaction;
    };
    return adapter;
  };
  return factory;
}
