import { mkdir, open, readdir, rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

const FILES_AT_ONCE = 64;

/** Waits until a file, or a folder's list of names, would survive a power cut. */
export async function syncToDisk(path: string): Promise<void> {
  // Windows syncs only what is open for writing, and never a folder.
  const isWindows = process.platform === 'win32';
  try {
    const handle = await open(path, isWindows ? 'r+' : 'r');
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    // Some network file systems can't sync a folder either.
    if (!isWindows && (error as NodeJS.ErrnoException).code !== 'EINVAL') throw error;
  }
}

export async function syncTreeToDisk(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  while (names.length > 0)
    await Promise.all(names.splice(-FILES_AT_ONCE).map((name) => syncToDisk(join(folder, name))));
  await syncToDisk(folder);
}

/** Renames within one folder, and waits until the new name would survive a power cut. */
export async function renameOnDisk(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncToDisk(dirname(to));
}

/** Makes a private folder and its missing parents, and waits until they would survive a power cut. */
export async function makeFolderOnDisk(path: string): Promise<void> {
  const outermost = await mkdir(resolve(path), { recursive: true, mode: 0o700 });
  if (!outermost) return;
  for (let made = resolve(path); made.startsWith(outermost); made = dirname(made)) await syncToDisk(dirname(made));
}
