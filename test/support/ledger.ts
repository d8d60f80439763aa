import { expect } from 'vitest';

export async function expectLedgerToAddUp(db) {
  const sums = await db.gardenLedger.groupBy({ by: ['userId', 'item'], _sum: { change: true } });
  const holdings = await db.gardenHolding.findMany();
  expect(Object.fromEntries(sums.map(({ userId, item, _sum }) => [`${userId} ${item}`, _sum.change]))).toEqual(
    Object.fromEntries(holdings.map(({ userId, item, count }) => [`${userId} ${item}`, count])),
  );
  expect(holdings.filter(({ count }) => count < 0)).toEqual([]);
}
