import { newestBackup } from './backup/directory.ts';
import { clusterIn } from './cluster.ts';
import { postgresErrorIn } from './sql.ts';
import { type StoreLocation, StoreSetupError } from './store.ts';

/** Postgres's codes for corrupt data, a corrupt index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];

export function isDamage({ code = '' }: { code?: string }): boolean {
  return DAMAGE_CODES.includes(code);
}

/** Says that the folder can't be read, and how to get the data back. */
export async function damageError(location: StoreLocation, cause: unknown): Promise<StoreSetupError> {
  const problem = `The embedded database in ${clusterIn(location.dataDir)} can't be read (${(cause as Error).message}).`;
  const backup = await newestBackup(location);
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

/** Adds how to recover to an error that shows damage in the embedded database. Returns any other as it is. */
export async function withRecoveryHint(error: unknown, location: StoreLocation): Promise<unknown> {
  const cause = postgresErrorIn(error);
  return !location.databaseUrl && isDamage(cause) ? damageError(location, cause) : error;
}

export function panicError({ message }: Error): StoreSetupError {
  return new StoreSetupError(
    `The embedded database has stopped (${message}). Free some disk space, or check the disk, and start again: it keeps all that it had saved.`,
  );
}
