// A ledger records each change to what a member holds, with the balance that it left.
import type { Prisma } from './generated/client.ts';
import { pagesOfUser } from './pages.ts';
import { insertFromJson, prepared } from './sql.ts';
import type { Database } from './store.ts';

/** Each ledger, with the table of the holdings that its changes add up to. */
export const HOLDINGS_OF_LEDGER = { BagLedger: 'BagItem', GardenLedger: 'GardenHolding' };

type Ledger = keyof typeof HOLDINGS_OF_LEDGER;

/** A statement that takes a ledger's new entries as JSON, and sets each item's count in `holdings` to its entry's balance. */
export function postToLedger(ledger: Ledger, holdings: Prisma.ModelName): string {
  return prepared(
    `post_to_${ledger}`,
    `
    WITH posted AS (
      ${insertFromJson(ledger, ['userId', 'source', 'item', 'reason', 'change', 'balance', 'at'])}
      RETURNING "userId", item, balance
    )
    INSERT INTO "${holdings}" ("userId", item, count) SELECT "userId", item, balance FROM posted
    ON CONFLICT ("userId", item) DO UPDATE SET count = excluded.count`,
  );
}

/** A member's entries, oldest first. */
export function ledgerPages(db: Database, ledger: Ledger, userId: string): AsyncIterable<unknown[]> {
  return pagesOfUser(db, { table: ledger, order: ['at', 'source', 'item'], times: ['at'] }, userId);
}
