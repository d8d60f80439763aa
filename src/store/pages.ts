// For reading more rows than the bot should hold, or work on, at once.
import type { Prisma } from './generated/client.ts';
import type { Database } from './store.ts';

/** A click waits for one page at most at each of its steps. */
const PAGE_ROWS = 200;

/** Reads a list a page at a time. `read` is given the last row so far, and returns up to `limit` of those after it. */
export async function* inPages<Row>(
  read: (last: Row | undefined, limit: number) => Promise<Row[]>,
  limit = PAGE_ROWS,
): AsyncIterable<Row[]> {
  let last: Row | undefined;
  for (;;) {
    const rows = await read(last, limit);
    if (rows.length > 0) yield rows;
    if (rows.length < limit) return;
    last = rows.at(-1);
  }
}

/**
 * All of a member's rows in a table, in pages. `order` must tell those rows apart, and the table needs an index on
 * `userId` followed by those columns.
 */
export function pagesOfUser(
  db: Database,
  table: Prisma.ModelName,
  userId: string,
  order: string[],
): AsyncIterable<Record<string, unknown>[]> {
  const columns = order.map((column) => `"${column}"`).join(', ');
  const afterLast = `AND (${columns}) > (${order.map((_, index) => `$${index + 2}`).join(', ')})`;
  return inPages<Record<string, unknown>>((last, limit) =>
    db.$queryRawUnsafe(
      `SELECT * FROM "${table}" WHERE "userId" = $1 ${last ? afterLast : ''} ORDER BY ${columns} LIMIT ${limit}`,
      userId,
      ...(last ? order.map((column) => last[column]) : []),
    ),
  );
}
