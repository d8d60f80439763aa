import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreLocation } from '../store.ts';

/** Why an automatic backup was made. */
export type BackupReason = 'daily' | 'first-day' | 'before-migration' | 'before-restore';

export interface AutomaticBackup {
  path: string;
  reason: BackupReason;
  madeAt: number;
}

/** Other files in the folder, such as an admin's own backups, are never touched. */
const NAME = /^(daily|first-day|before-migration|before-restore)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.jsonl\.gz$/;

/** The folder of automatic backups. */
export function backupDirectory({ dataDir, backupDir }: StoreLocation): string {
  return backupDir ?? join(dataDir, 'backups');
}

export function automaticBackupPath(location: StoreLocation, reason: BackupReason, madeAt: number): string {
  const stamp = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  return join(backupDirectory(location), `${reason}-${stamp}.jsonl.gz`);
}

/** The automatic backups, newest first. */
export async function automaticBackups(location: StoreLocation): Promise<AutomaticBackup[]> {
  const names = await readdir(backupDirectory(location)).catch(() => []);
  return names
    .flatMap((name) => {
      const [, reason, day, ...time] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${time.join(':')}Z`);
      return reason ? [{ path: join(backupDirectory(location), name), reason: reason as BackupReason, madeAt }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

export async function newestBackup(location: StoreLocation): Promise<AutomaticBackup | undefined> {
  return (await automaticBackups(location))[0];
}
