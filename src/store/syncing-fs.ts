// PGlite reaches its files through Emscripten's NODEFS, which ignores every fsync. This adds the missing operation.
import fs from 'node:fs';
import { promisify } from 'node:util';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { BackgroundCheckpoint } from './background-checkpoint.ts';
import type { EmscriptenNodeFS, Stream } from './emscripten.ts';

/** PGlite's file system, with syncs that reach the disk. */
export class SyncingFS extends NodeFS {
  readonly checkpoint = new BackgroundCheckpoint();
  private mayPostpone = false;
  private postponed?: Stream;

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const nodefs = NODEFS as unknown as EmscriptenNodeFS;
      this.addSyncing(nodefs);
      this.checkpoint.attachTo(nodefs);
    });
    return { emscriptenOpts };
  }

  /**
   * Runs a query, and does its last sync on another thread. Postgres believes that the sync is done, so it must not be
   * given another query until this resolves.
   */
  async syncInBackground(query: () => Promise<unknown>): Promise<void> {
    this.mayPostpone = true;
    try {
      await query();
    } finally {
      const stream = this.postponed;
      this.mayPostpone = false;
      this.postponed = undefined;
      if (stream) await promisify(fs.fdatasync)(stream.nfd);
    }
  }

  private addSyncing(nodefs: EmscriptenNodeFS): void {
    const original = { ...nodefs.stream_ops };
    const syncNow = ({ nfd, node }: Stream): void => {
      // Windows can't sync a folder.
      if (process.platform !== 'win32' || !node.isFolder) nodefs.tryFSOperation(() => fs.fsyncSync(nfd));
    };
    // Whatever Postgres does after a sync may depend on it, so only a query's last sync can stay postponed.
    const catchUp = (): void => {
      const stream = this.postponed;
      this.postponed = undefined;
      if (stream) syncNow(stream);
    };

    nodefs.stream_ops.fsync = (stream) => {
      catchUp();
      if (this.mayPostpone) this.postponed = stream;
      else syncNow(stream);
    };
    nodefs.stream_ops.write = (...args) => {
      catchUp();
      return original.write(...args);
    };
    nodefs.stream_ops.close = (stream) => {
      catchUp();
      original.close(stream);
    };
  }
}
