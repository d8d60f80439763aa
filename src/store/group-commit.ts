import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { SyncingFS } from './syncing-fs.ts';

/** Postgres has no statement that only flushes its log, but it flushes the log after an empty message if asked to. */
const FLUSH_LOG = {
  name: 'flush_log',
  text: `SELECT pg_logical_emit_message(false, '', '', flush => true)
         WHERE pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn()`,
};

/** For commits that nobody waits for, such as the heartbeat's. */
const FLUSH_EVERY_MS = 1000;
const LONGEST_PAUSE_MS = 50;

/** Lets the commits on the embedded database's one connection share their syncs. */
export class GroupCommit {
  private flushing?: Promise<void>;
  private nextFlushAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly pool: pg.Pool,
    private readonly files: SyncingFS,
    private readonly onFailure: (error: Error) => void,
  ) {}

  /** From now on, a commit returns before it is on the disk. */
  async start(): Promise<void> {
    await this.pool.query('SET synchronous_commit = off');
    // A failed sync is reported to `onFailure`, and a flush that timed out in the queue is made up for by the next.
    this.timer ??= setInterval(() => void this.flush().catch(() => {}), FLUSH_EVERY_MS).unref();
  }

  /** Resolves once every commit so far is on the disk. A flush under way will do, as nothing commits while it has the connection. */
  async flush(): Promise<void> {
    if (this.timer) await (this.flushing ??= this.flushLog());
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.flushing?.catch(() => {});
  }

  private async flushLog(): Promise<void> {
    const pauseMs = this.nextFlushAt - performance.now();
    if (pauseMs >= 1) await sleep(pauseMs);
    const client = await this.pool.connect().catch((error: unknown) => {
      this.flushing = undefined;
      throw error;
    });
    const began = performance.now();
    try {
      await this.files.syncInBackground(() => client.query(FLUSH_LOG));
    } catch (error) {
      this.onFailure(error as Error);
      throw error;
    } finally {
      // Queries wait during a flush, so a pause twice as long leaves them two thirds of the time on a slow disk.
      const ended = performance.now();
      this.nextFlushAt = ended + Math.min(2 * (ended - began), LONGEST_PAUSE_MS);
      this.flushing = undefined;
      client.release();
    }
  }
}
