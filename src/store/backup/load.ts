import { withMigrationLock } from '../migration-lock.ts';
import { appliedMigrations, checksumOf, type Migration, runMigration } from '../migrations.ts';
import { fixFor } from '../server/errors.ts';
import { quoted } from '../sql.ts';
import { type SqlSession, StoreSetupError } from '../store.ts';
import type { Header, Heading } from './format.ts';
import { readBackup } from './read.ts';
import { namesIn, type Table, tablesOf } from './tables.ts';

/** The migrations that the backup's database had. Refuses a history that this release does not share. */
export function migrationsOfBackup(path: string, header: Header, migrations: Migration[]): Migration[] {
  return header.migrations.map(({ name, checksum }) => {
    const shipped = migrations.find((migration) => migration.name === name);
    if (!shipped) {
      throw new StoreSetupError(`${path} comes from a newer Tallgrass (it has migration ${name}). Upgrade Tallgrass.`);
    }
    if (checksumOf(shipped) !== checksum) {
      throw new StoreSetupError(
        `Migration ${name} has changed since ${path} was made. Reinstall Tallgrass to get the original back.`,
      );
    }
    return shipped;
  });
}

interface LoadSteps {
  /** Runs on the old tables, once no other process can be migrating. */
  before?: () => Promise<void>;
  /** Runs on the new ones. */
  after?: () => Promise<void>;
}

/**
 * Rebuilds our tables as they were at the backup, fills them and migrates forward, all in one transaction. A bot that
 * starts meanwhile waits.
 */
export async function loadBackup(
  session: SqlSession,
  path: string,
  backupMigrations: Migration[],
  migrations: Migration[],
  { before, after }: LoadSteps = {},
): Promise<void> {
  try {
    await withMigrationLock(session, async () => {
      await before?.();
      await dropOwnObjects(session, await appliedMigrations(session, migrations));
      for (const migration of backupMigrations) await runMigration(session, migration);
      const tables = await tablesOf(session, backupMigrations);
      await withoutForeignKeys(session, tables, () => fill(session, path, tables));
      for (const migration of migrations)
        if (!backupMigrations.includes(migration)) await runMigration(session, migration);
      await after?.();
      // Without statistics, the first sweeps and clicks would scan whole tables.
      for (const { name } of await tablesOf(session, migrations)) await session.exec(`ANALYZE ${quoted(name)}`);
    });
  } catch (cause) {
    if (cause instanceof StoreSetupError) throw cause;
    const line = `The restore failed and was undone: ${(cause as Error).message}. ${fixFor(cause) ?? ''}`;
    throw new StoreSetupError(line.trimEnd(), { cause });
  }
}

async function dropOwnObjects(session: SqlSession, applied: Migration[]): Promise<void> {
  const drops = await session.query<{ statement: string }>(
    `SELECT format('DROP %s IF EXISTS %s CASCADE', kind, identity) AS statement FROM (
       SELECT CASE relkind WHEN 'r' THEN 'TABLE' ELSE 'SEQUENCE' END, oid::regclass::text, relname, relnamespace
         FROM pg_class WHERE relkind IN ('r', 'S')
       UNION ALL SELECT 'TYPE', oid::regtype::text, typname, typnamespace FROM pg_type WHERE typtype = 'e'
       UNION ALL SELECT 'FUNCTION', oid::regprocedure::text, proname, pronamespace FROM pg_proc
     ) AS objects (kind, identity, name, namespace)
     WHERE namespace = to_regnamespace(quote_ident(current_schema())) AND name = ANY($1::text[])`,
    [[...namesIn(applied), '_prisma_migrations']],
  );
  for (const { statement } of drops) await session.exec(statement);
}

/** Lets tables be filled in any order, with no need for a superuser. Putting a key back checks every row against it. */
async function withoutForeignKeys(session: SqlSession, tables: Table[], work: () => Promise<void>): Promise<void> {
  const keys = await session.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS "table", conname AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])`,
    [tables.map(({ name }) => quoted(name))],
  );
  for (const { table, name } of keys) await session.exec(`ALTER TABLE ${table} DROP CONSTRAINT ${quoted(name)}`);
  await work();
  for (const { table, name, definition } of keys) {
    await session.exec(`ALTER TABLE ${table} ADD CONSTRAINT ${quoted(name)} ${definition}`);
  }
}

async function fill(session: SqlSession, path: string, tables: Table[]): Promise<void> {
  // Rows that a migration puts in are in the backup as well.
  for (const { name } of tables) await session.exec(`DELETE FROM ${quoted(name)}`);
  let insert = '';
  for await (const part of readBackup(path)) {
    if ('table' in part) insert = insertFor(part, tables);
    else if ('rows' in part) await session.query(insert, [`[${part.rows.join(',')}]`]);
    else if ('sequence' in part) {
      await session.query('SELECT setval($1::text::regclass, $2::text::bigint)', [quoted(part.sequence), part.last]);
    }
  }
}

/** Types come from the database and never from the file, so that nothing in a file is run as SQL. */
function insertFor({ table, columns }: Heading, tables: Table[]): string {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw new Error(`the backup has a column, ${table}.${column}, that its migrations do not create`);
    return `(line ->> ${index})::${type}`;
  });
  return `INSERT INTO ${quoted(table)} (${columns.map(quoted).join(', ')}) OVERRIDING SYSTEM VALUE
          SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS line`;
}
