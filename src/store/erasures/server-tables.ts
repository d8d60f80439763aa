import { namesIn } from '../backup/tables.ts';
import { shippedMigrations } from '../migrations.ts';
import type { Database } from '../store.ts';

/**
 * The quoted names of our tables that have a `guildId`. A table comes before those that it refers to, so rows can be
 * deleted in this order.
 */
export async function tablesOfServers(db: Database): Promise<string[]> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    WITH RECURSIVE chains (start, path) AS (
      SELECT attrelid, ARRAY[attrelid] FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
      WHERE attname = 'guildId' AND relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))
        AND relname = ANY(${namesIn(shippedMigrations())}::text[])
      UNION ALL
      SELECT start, confrelid || path FROM chains JOIN pg_constraint ON contype = 'f' AND conrelid = path[1]
      WHERE confrelid <> ALL(path)
    )
    SELECT start::regclass::text AS name FROM chains GROUP BY start ORDER BY max(cardinality(path)) DESC, name`;
  return tables.map(({ name }) => name);
}
