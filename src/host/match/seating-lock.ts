import { prepared } from '../../store/sql.ts';
import type { Transaction } from '../../store/store.ts';
import type { Seat } from './match.ts';

/** SQL that takes the lock for the user id in `column`. */
export function seatingLock(column: string): string {
  return `pg_advisory_xact_lock_shared(hashtextextended(${column}, 0))`;
}

const LOCK_EACH = prepared(
  'lock_for_seating',
  `SELECT ${seatingLock('id')} FROM json_array_elements_text($1::json) id`,
);

/** Keeps these members from being erased until the transaction that seats them is over. */
export async function lockForSeating(tx: Transaction, seats: Seat[]): Promise<void> {
  const userIds = JSON.stringify(seats.flatMap(({ userId }) => userId ?? []));
  await tx.$executeRawUnsafe(LOCK_EACH, userIds);
}

/** Waits for any match that is seating the member, in any process, and lets no other begin until the transaction is over. */
export async function lockAgainstSeating(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${userId}, 0))`;
}
