import type { Transaction } from '../../store/store.ts';
import type { Seat } from './match.ts';

/** Keeps these members from being erased until the transaction that seats them is over. */
export async function lockForSeating(tx: Transaction, seats: Seat[]): Promise<void> {
  const userIds = JSON.stringify(seats.flatMap(({ userId }) => userId ?? []));
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock_shared(hashtextextended(id, 0)) FROM json_array_elements_text(${userIds}::json) id`;
}

/** Waits for any match that is seating the member, in any process, and lets no other begin until the transaction is over. */
export async function lockAgainstSeating(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${userId}, 0))`;
}
