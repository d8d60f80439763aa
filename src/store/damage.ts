import { newestBackup } from './backup/shelf.ts';
import { clusterIn } from './cluster.ts';
import { type StoreLocation, StoreSetupError } from './store.ts';

/** Postgres's codes for corrupt data, a corrupt index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];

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
  if (location.databaseUrl || !DAMAGE_CODES.includes((error as { code?: string }).code ?? '')) return error;
  return damageReport(location, error);
}
