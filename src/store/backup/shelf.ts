import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreLocation } from '../store.ts';

/** Why a backup was made unasked. */
export type Occasion = 'daily' | 'before-migration' | 'before-restore';

export interface ShelvedBackup {
  path: string;
  occasion: Occasion;
  madeAt: number;
}

/** Other files in the folder, such as an admin's own backups, are never touched. */
const NAME = /^(daily|before-migration|before-restore)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.jsonl\.gz$/;

/** The folder of automatic backups. */
export function shelfOf({ dataDir, backupDir }: StoreLocation): string {
  return backupDir ?? join(dataDir, 'backups');
}

export function pathOnShelf(location: StoreLocation, occasion: Occasion, madeAt: number): string {
  const stamp = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  return join(shelfOf(location), `${occasion}-${stamp}.jsonl.gz`);
}

/** The automatic backups, newest first. */
export async function shelvedBackups(location: StoreLocation): Promise<ShelvedBackup[]> {
  const names = await readdir(shelfOf(location)).catch(() => []);
  return names
    .flatMap((name) => {
      const [, occasion, day, ...time] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${time.join(':')}Z`);
      return occasion ? [{ path: join(shelfOf(location), name), occasion: occasion as Occasion, madeAt }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

export async function newestBackup(location: StoreLocation): Promise<ShelvedBackup | undefined> {
  return (await shelvedBackups(location))[0];
}
