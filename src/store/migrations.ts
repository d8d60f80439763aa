import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { inTransaction, type SqlSession, StoreSetupError } from './store.ts';

export interface Migration {
  name: string;
  sql: string;
}

const FOLDER = new URL('prisma/migrations/', import.meta.resolve('tallgrass/package.json'));

/** The advisory lock that Prisma's own tools take, so that they and we wait for each other. */
export const MIGRATION_LOCK = 72707369;

/** Laid out as Prisma lays it out, so that its tools accept the history. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

/** This release's migrations, oldest first. Line ends are normalised, as git on Windows may have changed them. */
export function shippedMigrations(): Migration[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8').replaceAll('\r\n', '\n'),
    }));
}

export function checksumOf(migration: Migration): string {
  return createHash('sha256').update(migration.sql).digest('hex');
}

/** The migrations that the database lacks. Writes nothing, and refuses a history that this release does not share. */
export async function pendingMigrations(session: SqlSession, migrations = shippedMigrations()): Promise<Migration[]> {
  const [history] = await session.query<{ found: boolean }>(
    `SELECT to_regclass('_prisma_migrations') IS NOT NULL AS found`,
  );
  if (!history?.found) return migrations;

  const applied = await session.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  for (const { name, checksum } of applied) {
    const shipped = migrations.find((migration) => migration.name === name);
    if (!shipped) {
      throw new StoreSetupError(
        `The database comes from a newer Tallgrass (it has migration ${name}) and was left untouched. Upgrade Tallgrass.`,
      );
    }
    if (checksumOf(shipped) !== checksum) {
      throw new StoreSetupError(
        `Migration ${name} has changed since it was applied to this database. Reinstall Tallgrass to get the original back.`,
      );
    }
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** Brings the database up to date, and returns the names of the migrations that this call applied. */
export async function migrate(session: SqlSession, migrations = shippedMigrations()): Promise<string[]> {
  await session.exec(`SELECT pg_advisory_lock(${MIGRATION_LOCK})`);
  try {
    const pending = await pendingMigrations(session, migrations);
    for (const migration of pending) await apply(session, migration);
    return pending.map(({ name }) => name);
  } finally {
    await session.exec(`SELECT pg_advisory_unlock(${MIGRATION_LOCK})`);
  }
}

/** The migrations that the database has had. */
export async function appliedMigrations(session: SqlSession, migrations = shippedMigrations()): Promise<Migration[]> {
  const pending = await pendingMigrations(session, migrations);
  return migrations.filter((migration) => !pending.includes(migration));
}

/** Runs and records one migration, inside the caller's transaction. */
export async function runMigration(session: SqlSession, migration: Migration): Promise<void> {
  await session.exec(CREATE_HISTORY);
  await session.exec(migration.sql);
  await session.query(
    'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
    [randomUUID(), checksumOf(migration), migration.name],
  );
}

async function apply(session: SqlSession, migration: Migration): Promise<void> {
  try {
    await inTransaction(session, () => runMigration(session, migration));
  } catch (cause) {
    throw new StoreSetupError(
      `Migration ${migration.name} failed and was undone: ${(cause as Error).message}. Give Tallgrass a database of its own, owned by its user.`,
      { cause },
    );
  }
}
