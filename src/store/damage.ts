import { bestBackup } from './backup/directory.ts';
import { clusterIn } from './cluster.ts';
import { serverError } from './server/errors.ts';
import { parseServerUrl } from './server/url.ts';
import { postgresErrorIn } from './sql.ts';
import { type StoreLocation, StoreSetupError } from './store.ts';

/** Postgres's codes for corrupt data, a corrupt index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];
const DISK_FULL = '53100';

export function isDamage({ code = '' }: { code?: string }): boolean {
  return DAMAGE_CODES.includes(code);
}

/** Says that the folder can't be read, and how to get the data back. */
export async function damageError(location: StoreLocation, cause: unknown): Promise<StoreSetupError> {
  const problem = `The embedded database in ${clusterIn(location.dataDir)} can't be read (${(cause as Error).message}).`;
  const backup = await bestBackup(location);
  const fix = backup
    ? `restore the newest backup: tallgrass restore --force "${backup.path}"`
    : 'run tallgrass restore --force FILE with a backup of yours, or move that folder away to start afresh.';
  return new StoreSetupError(
    `${problem} Unless the disk is full or the files are another user's, it is damaged; ${fix}`,
    {
      cause,
    },
  );
}

/** Adds the fix to any error from a server, and to one that shows a damaged or full embedded database. */
export async function withRecoveryHint(error: unknown, location: StoreLocation): Promise<unknown> {
  if (location.databaseUrl) return serverError(parseServerUrl(location.databaseUrl).address, error);
  const cause = postgresErrorIn(error);
  if (cause.code === DISK_FULL) {
    return new StoreSetupError(`The disk of ${location.dataDir} is full. Free some space on it, and try again.`, {
      cause,
    });
  }
  return isDamage(cause) ? damageError(location, cause) : error;
}

export function panicError({ message }: Error): StoreSetupError {
  return new StoreSetupError(
    `The embedded database has stopped (${message}). Free some disk space, or check the disk, and start again: it keeps all that it had saved.`,
  );
}
