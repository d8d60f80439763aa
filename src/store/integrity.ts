// A failing disk can leave the embedded database's files short or out of step with each other, and
// Postgres reads a short table as a small one. These checks make it raise its own error for damage instead.
import type { SqlSession } from './store.ts';

const ROWS_AT_EACH_END = 20;

/** SQL that lists a constraint's columns, in its own order. */
const columnsOf = (table: string, numbers: string, alias: string): string => `(
  SELECT string_agg('${alias}.' || quote_ident(attname), ', ' ORDER BY array_position(${numbers}, attnum))
  FROM pg_attribute WHERE attrelid = ${table} AND attnum = ANY(${numbers}))`;

/** Reads each table's first page, and the rows at both ends of its key. It is as quick for a large table as for a small one. */
export async function probeTables(session: SqlSession): Promise<void> {
  const tables = await session.query<{ name: string; key: string }>(
    `SELECT conrelid::regclass::text AS name, ${columnsOf('conrelid', 'conkey', 'probed')} AS key
     FROM pg_constraint WHERE contype = 'p' AND connamespace = to_regnamespace(quote_ident(current_schema()))`,
  );
  for (const { name, key } of tables) {
    // Asking for `ctid` makes Postgres fetch the row, where it might have trusted the index.
    const rows = `SELECT ctid FROM ${name} probed`;
    await session.exec(`
      ${rows} WHERE ctid < '(1,0)';
      ${rows} ORDER BY ${key} LIMIT ${ROWS_AT_EACH_END};
      ${rows} ORDER BY ${key.replaceAll(', ', ' DESC, ')} DESC LIMIT ${ROWS_AT_EACH_END}`);
  }
}

/** Returns a check of the foreign keys of the rows that `where` picks. A backup that broke one could not be restored. */
export async function referenceCheck(
  session: SqlSession,
  quotedTable: string,
): Promise<(session: SqlSession, where: string) => Promise<void>> {
  const keys = await session.query<{ parent: string; own: string; theirs: string; message: string }>(
    `SELECT confrelid::regclass::text AS parent,
            ${columnsOf('conrelid', 'conkey', 'child')} AS own, ${columnsOf('confrelid', 'confkey', 'parent')} AS theirs,
            quote_literal(format('%s has lost rows that %s refers to', confrelid::regclass, conrelid::regclass)) AS message
     FROM pg_constraint WHERE contype = 'f' AND conrelid = $1::text::regclass`,
    [quotedTable],
  );
  return async (checkSession, where) => {
    for (const { parent, own, theirs, message } of keys) {
      await checkSession.exec(`DO $$ BEGIN
        PERFORM FROM ${quotedTable} child WHERE ${where} AND (${own}) IS NOT NULL
          AND (SELECT ctid FROM ${parent} parent WHERE (${theirs}) = (${own})) IS NULL;
        IF FOUND THEN RAISE data_corrupted USING MESSAGE = ${message}; END IF;
      END $$`);
    }
  };
}
