import { newestBackup } from './backup/shelf.ts';
import { clusterIn } from './cluster.ts';
import { postgresErrorIn } from './errors.ts';
import { type StoreLocation, StoreSetupError } from './store.ts';

/** Postgres's codes for corrupt data, a corrupt index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];

export function isDamage({ code = '' }: { code?: string }): boolean {
  return DAMAGE_CODES.includes(code);
}

/** Says that the folder can't be read, and how to get the data back. */
export async function damageReport(location: StoreLocation, cause: unknown): Promise<StoreSetupError> {
  const problem = `The embedded database in ${clusterIn(location.dataDir)} can't be read (${(cause as Error).message}).`;
  const backup = await newestBackup(location);
  const cure = backup
    ? `restore the newest backup: tallgrass restore --force "${backup.path}"`
    : 'run tallgrass restore --force FILE with a backup of yours, or move that folder away to start afresh.';
  return new StoreSetupError(
    `${problem} Unless the disk is full or the files are another user's, it is damaged; ${cure}`,
    {
      cause,
    },
  );
}

/** The error, or the cure if it shows that the embedded database is damaged. */
export async function explained(error: unknown, location: StoreLocation): Promise<unknown> {
  const cause = postgresErrorIn(error);
  return !location.databaseUrl && isDamage(cause) ? damageReport(location, cause) : error;
}

export function panicReport({ message }: Error): StoreSetupError {
  return new StoreSetupError(
    `The embedded database has stopped (${message}). Free some disk space, or check the disk, and start again: it keeps all that it had saved.`,
  );
}
