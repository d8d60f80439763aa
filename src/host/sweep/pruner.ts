import type { Host } from '../host.ts';
import { KEPT_DAYS } from '../match/match.ts';
import { onShards, type Shards } from '../shards.ts';

const DAY_MS = 24 * 60 * 60_000;
const REST_MS = 10 * 60_000;
/** Small enough that no click waits long behind it on the embedded database. */
const BATCH = 100;

/**
 * Deletes long-finished matches with their seats and logs, and then whatever each feature lets expire. Results, ratings
 * and rewards are in tables of their own.
 */
export class Pruner {
  private finishedAt = 0;

  constructor(private readonly parts: Pick<Host, 'db' | 'now' | 'features'>) {}

  async prune(shards: Shards): Promise<void> {
    const now = this.parts.now();
    // The clock may have been set back since.
    if (Math.abs(now - this.finishedAt) < REST_MS) return;
    const deleted = await this.parts.db.$executeRaw`
      DELETE FROM "Match" WHERE id IN (
        SELECT id FROM "Match" WHERE "endedAt" < ${new Date(now - KEPT_DAYS * DAY_MS)}::timestamp AND ${onShards(shards)} LIMIT ${BATCH}
      )`;
    if (deleted === BATCH) return;
    this.finishedAt = now;
    for (const feature of this.parts.features) await feature.prune?.(this.parts.db, now);
  }
}
