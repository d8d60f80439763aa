import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { readStoreStatus } from '../../store/admin.ts';
import { automaticBackups, backupDirectory, unsoundBackupMessage } from '../../store/backup/directory.ts';
import { RECORD_NAME, recordFolders } from '../../store/erasures/record.ts';
import type { ServerFacts, StoreLocation } from '../../store/store.ts';
import { counted } from '../../text/format.ts';
import { printWarning } from '../failure.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

const STALE_BACKUP_MS = 2 * 24 * 60 * 60_000;

export async function* checkDatabase(location: StoreLocation): AsyncIterable<Finding> {
  const { databaseUrl, dataDir } = location;
  if (!databaseUrl && !isWritableFolder(dataDir)) {
    yield problem(
      'Database',
      `Can't keep data in ${dataDir}. Run this as the bot's user, or set DATA_DIR to a folder that it may write to.`,
    );
    return;
  }

  const status = await readStoreStatus({ ...location, warn: printWarning });
  if (!status) yield ok('Database', `embedded; the first start will create it in ${dataDir}`);
  else {
    const { postgresVersion, appliedMigrations, pendingMigrations, mayMigrate } = status;
    yield ok('Database', `Postgres ${postgresVersion}, ${databaseUrl ? 'on a server' : `embedded in ${dataDir}`}`);
    if (status.server) yield* describeServer(status.server);
    yield status.problem ? problem('Writes', status.problem) : ok('Writes', 'a test write was accepted');
    if (pendingMigrations === 0) yield ok('Migrations', `all ${appliedMigrations} applied`);
    else if (mayMigrate)
      yield ok('Migrations', `${appliedMigrations} applied; the next start will apply ${pendingMigrations} more`);
    else
      yield problem(
        'Migrations',
        "DATABASE_URL's user may not create tables. Make it the owner of the database, or name a schema that it owns with schema=NAME.",
      );
    for (const { guildId, leftOn } of status.departedServers ?? []) {
      yield warning(
        'Privacy',
        `A server removed the bot on or before ${leftOn}. Delete its data: tallgrass erase --server ${guildId}`,
      );
    }
  }
  if (!databaseUrl) yield await checkBackups(location);
  else if (!recordFolders(location).every(isWritableFolder)) {
    yield warning(
      'Privacy',
      `Can't keep ${RECORD_NAME}, so a restore onto a new database would bring deleted members back. Set DATA_DIR and BACKUP_DIR to folders that this user may write to.`,
    );
  }
}

function* describeServer({ schema, isPooled, poolSize, tls }: ServerFacts): Iterable<Finding> {
  const route = `${isPooled ? 'through a pooler' : 'direct'}, ${tls === 'off' ? 'without' : 'with'} TLS`;
  yield ok('Connection', `${route}, up to ${counted(poolSize, 'connection')}, in the schema ${schema}`);
  if (tls === 'unchecked') {
    yield warning(
      'Connection',
      "The server's certificate is not checked. Put sslmode=verify-full and sslrootcert=FILE in DATABASE_URL.",
    );
  }
}

async function checkBackups(location: StoreLocation): Promise<Finding> {
  const directory = backupDirectory(location);
  if (!isWritableFolder(directory)) {
    return problem(
      'Backups',
      `Can't keep backups in ${directory}. Set BACKUP_DIR to a folder that this user may write to.`,
    );
  }
  const [newest] = await automaticBackups(location);
  if (!newest) return ok('Backups', `none yet; once there is data, one is saved each day in ${directory}`);
  if (!newest.isSound) return problem('Backups', await unsoundBackupMessage(location, newest.path));
  return Date.now() - newest.madeAt > STALE_BACKUP_MS
    ? warning(
        'Backups',
        `The newest, ${newest.path}, is over two days old. If the bot has been running, its log says why.`,
      )
    : ok('Backups', `the newest is ${newest.path}`);
}

/** Whether this user may write in the folder, or make it. */
function isWritableFolder(path: string): boolean {
  if (!existsSync(path) && dirname(path) !== path) return isWritableFolder(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
