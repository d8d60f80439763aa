import { expect, it } from 'vitest';
import { Refusal, transact } from '../../src/host/refusal.ts';
import { prepared } from '../../src/store/sql.ts';
import { emptyStore } from '../support/database.ts';

it('lets the event loop turn between back-to-back queries', async () => {
  const { db } = await emptyStore();
  let turns = 0;
  const count = () => (turns++, (next = setImmediate(count)));
  let next = setImmediate(count);
  await Promise.all(Array.from({ length: 50 }, () => db.trainer.count())).finally(() => clearImmediate(next));
  expect(turns).toBeGreaterThanOrEqual(5);
});

it('undoes a transaction that ends in a refusal, and only that one', async () => {
  const { db } = await emptyStore();
  const refusal = new Refusal('No');
  const create = (userId, result) => transact(db, (tx) => tx.trainer.create({ data: { userId } }).then(() => result));
  expect(await Promise.all([create('1', refusal), create('2', 'kept')])).toEqual([refusal, 'kept']);
  expect((await db.trainer.findMany()).map(({ userId }) => userId)).toEqual(['2']);
});

it('runs a prepared statement again after a failed query has cost the pool its connection', async () => {
  const { db } = await emptyStore();
  const double = (value) => db.$queryRawUnsafe(prepared('double', 'SELECT 2 * $1::int AS result'), value);
  expect(await double(1)).toEqual([{ result: 2 }]);
  await expect(double('one')).rejects.toThrow('invalid input syntax');
  await expect(db.$queryRaw`SELECT nonsense`).rejects.toThrow('does not exist');
  expect(await Promise.all([double(2), double(3)])).toEqual([[{ result: 4 }], [{ result: 6 }]]);
});
