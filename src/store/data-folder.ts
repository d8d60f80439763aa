import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { clusterIn, finishReplacing } from './cluster.ts';
import { makeFolderOnDisk } from './disk.ts';
import { type FolderLock, lockFolder } from './folder-lock.ts';
import { StoreSetupError } from './store.ts';

/** Locks `dataDir` for this process, creating it if need be. */
export async function lockDataDir(dataDir: string): Promise<FolderLock> {
  const lock = await withDataDirHint(dataDir, async () => {
    await makeFolderOnDisk(dataDir);
    return lockFolder(dataDir);
  });
  if (!lock) {
    throw new StoreSetupError(
      `Another Tallgrass process is using ${dataDir}. Stop it first, or give this one its own DATA_DIR.`,
    );
  }
  try {
    await refuseRootInOthersFolder(dataDir);
    await finishReplacing(dataDir);
    return lock;
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** Turns a file system error in `work` into advice about DATA_DIR. */
export async function withDataDirHint<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    throw new StoreSetupError(
      `Can't keep data in ${dataDir} (${code}). Set DATA_DIR to a local folder that has room, and that this user may write to.`,
      { cause },
    );
  }
}

/** Root may write anywhere, and would leave files behind that the bot's own user can't open. */
async function refuseRootInOthersFolder(dataDir: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid } = await stat(existsSync(clusterIn(dataDir)) ? clusterIn(dataDir) : dataDir);
  if (uid !== 0) {
    throw new StoreSetupError(
      `${dataDir} belongs to another user. Run this as that user: sudo -u '#${uid}' tallgrass …`,
    );
  }
}
