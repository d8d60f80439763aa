import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreLocation } from '../store.ts';

/** Why an automatic backup was made. */
export type BackupReason = 'daily' | 'first-day' | 'before-migration' | 'before-restore';

export interface AutomaticBackup {
  path: string;
  reason: BackupReason;
  madeAt: number;
  /** Whether its ledgers add up. If they don't, its name says so. */
  isSound: boolean;
}

/** Other files in the folder, such as an admin's own backups, are never touched. */
const NAME =
  /^(daily|first-day|before-migration|before-restore)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z(-unsound)?\.jsonl\.gz$/;

/** The folder of automatic backups. */
export function backupDirectory({ dataDir, backupDir }: StoreLocation): string {
  return backupDir ?? join(dataDir, 'backups');
}

export function automaticBackupPath(
  location: StoreLocation,
  reason: BackupReason,
  madeAt: number,
  isSound = true,
): string {
  const stamp = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  return join(backupDirectory(location), `${reason}-${stamp}${isSound ? '' : '-unsound'}.jsonl.gz`);
}

/** The automatic backups, newest first. */
export async function automaticBackups(location: StoreLocation): Promise<AutomaticBackup[]> {
  const names = await readdir(backupDirectory(location)).catch(() => []);
  return names
    .flatMap((name) => {
      const [, reason, day, hour, minute, second, unsound] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      const path = join(backupDirectory(location), name);
      return reason ? [{ path, reason: reason as BackupReason, madeAt, isSound: !unsound }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** The backup to restore: the newest sound one, or the newest of all if none is sound. */
export async function bestBackup(location: StoreLocation): Promise<AutomaticBackup | undefined> {
  const backups = await automaticBackups(location);
  return backups.find(({ isSound }) => isSound) ?? backups[0];
}

/** Tells the host that the ledgers in this backup don't add up, and what can be done. */
export async function unsoundBackupMessage(location: StoreLocation, path: string): Promise<string> {
  const best = await bestBackup(location);
  const problem = `Some members' money or items in ${path} are not what their ledgers add up to, so the database had lost data by then.`;
  return best?.isSound
    ? `${problem} The sound backups are kept. To go back to the newest, and lose the play since, run: tallgrass restore --force "${best.path}"`
    : `${problem} No automatic backup is sound, so play on, or restore one of your own.`;
}
