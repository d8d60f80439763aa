import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PGlite } from '@electric-sql/pglite';
import { renameOnDisk, syncTreeToDisk } from './disk.ts';
import type { SyncingFS } from './syncing-fs.ts';

/** The build makes this archive, with scripts/build-cluster.js. */
const EMPTY_CLUSTER = new URL('prisma/generated/empty-database.tar.br', import.meta.resolve('tallgrass/package.json'));

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing under Emscripten.
  'wal_sync_method=fsync',
  // Reusing old log files would add three syncs for each of them to a checkpoint, all on the bot's thread.
  'wal_recycle=off',
  // Postgres would take 128 MB of buffers at once. The system's file cache does their job, and gives way when memory is short.
  'shared_buffers=16MB',
  'maintenance_work_mem=16MB',
  // With no autovacuum to notice a table growing, a plan made while it was empty would go on reading all of it.
  'enable_seqscan=off',
  // Every click waits while a table is analysed, which the usual sample makes ten times as long.
  'default_statistics_target=10',
];

/** A running Postgres, and the file system that it writes to. */
export interface Cluster {
  pglite: PGlite;
  files: SyncingFS;
}

/** The folder of Postgres's own files. */
export function clusterIn(dataDir: string): string {
  return join(dataDir, 'postgres');
}

/** Starts Postgres on a cluster. A failure's message is Postgres's own reason. */
export async function startCluster(folder: string): Promise<Cluster> {
  // Without this file, PGlite would take the folder for a new one and write over it.
  if (!existsSync(join(folder, 'PG_VERSION'))) throw new Error('its PG_VERSION file is missing');
  // A power cut can leave Postgres's own lock file empty, which it refuses. The caller holds our lock on the folder.
  await rm(join(folder, 'postmaster.pid'), { force: true });
  const { PGlite } = await import('@electric-sql/pglite');
  const { SyncingFS } = await import('./syncing-fs.ts');
  const files = new SyncingFS(folder);
  // PGlite's -F turns syncing off.
  const defaults = PGlite.defaultStartParams.filter((param) => param !== '-F');
  let reason: string | undefined;
  const pglite = await PGlite.create({
    fs: files,
    startParams: [...defaults, ...SETTINGS.flatMap((setting) => ['-c', setting])],
    onStderr(line) {
      reason ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch((cause: unknown) => {
    throw reason ? new Error(reason, { cause }) : cause;
  });
  return { pglite, files };
}

/**
 * Builds a cluster in a temporary folder, lets `fill` write to it, and moves it into place. A kill or a power cut leaves the old
 * cluster or the new one, whole. Returns the folder where the old one is kept, if there was one.
 */
export async function replaceCluster(
  dataDir: string,
  fill?: (draft: string) => Promise<void>,
): Promise<string | undefined> {
  const draft = `${clusterIn(dataDir)}.new`;
  await rm(draft, { recursive: true, force: true });
  try {
    await mkdir(draft, { mode: 0o700 });
    const { extract } = await import('tar');
    // Synchronous, or tar would go on writing after a failure, into the folder that is being removed.
    extract({ sync: true, file: fileURLToPath(EMPTY_CLUSTER), cwd: draft, strict: true, preserveOwner: false });
    await fill?.(draft);
    await syncTreeToDisk(draft);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw error;
  }
  await renameOnDisk(draft, `${clusterIn(dataDir)}.ready`);
  return finishReplacing(dataDir);
}

/** Moves a finished cluster into place. It takes two renames, so this also runs at each start, in case a kill came between them. */
export async function finishReplacing(dataDir: string): Promise<string | undefined> {
  const cluster = clusterIn(dataDir);
  if (!existsSync(`${cluster}.ready`)) return undefined;
  const kept = existsSync(cluster) ? `${cluster}.replaced-${Date.now()}` : undefined;
  if (kept) await renameOnDisk(cluster, kept);
  await renameOnDisk(`${cluster}.ready`, cluster);
  return kept;
}

/** The clusters that `restore --force` has set aside, each with the time of that. */
export async function replacedClusters(dataDir: string): Promise<{ path: string; madeAt: number }[]> {
  const names = await readdir(dataDir).catch(() => []);
  return names.flatMap((name) => {
    const time = /^postgres\.replaced-(\d+)$/.exec(name)?.[1];
    return time ? { path: join(dataDir, name), madeAt: Number(time) } : [];
  });
}
