import { rm, stat } from 'node:fs/promises';
import { automaticBackups, bestBackup } from '../backup/directory.ts';
import { replacedClusters } from '../cluster.ts';
import type { Store, StoreLocation } from '../store.ts';

const KEPT_MS = 30 * 24 * 60 * 60_000;

/**
 * Deletes the copies of the database that Tallgrass made by itself, once they have held erased data for 30 days, and
 * returns their paths. The backup that the embedded database would be restored from always stays.
 */
export async function deleteOldCopies(store: Store, location: StoreLocation, now = Date.now()): Promise<string[]> {
  const latest = await store.db.erasure.aggregate({
    where: { erasedAt: { lt: new Date(now - KEPT_MS) } },
    _max: { erasedAt: true },
  });
  const erasedAt = latest._max.erasedAt?.getTime() ?? -Infinity;
  const needed = store.kind === 'embedded' ? await bestBackup(location) : undefined;
  const deleted: string[] = [];
  for (const { path, madeAt } of [
    ...(await automaticBackups(location)),
    ...(await replacedClusters(location.dataDir)),
  ]) {
    if (madeAt >= erasedAt || path === needed?.path) continue;
    // An old backup that has only lately been put here is probably about to be restored.
    if ((await stat(path)).ctimeMs > now - KEPT_MS) continue;
    await rm(path, { recursive: true, force: true });
    deleted.push(path);
  }
  return deleted;
}
