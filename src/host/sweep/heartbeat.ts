import type { Host } from '../host.ts';
import { onShards, type Shards } from '../shards.ts';

/** Beats come every couple of seconds. A longer silence than this means that clicks could not be heard. */
const LONGEST_NORMAL_GAP_MS = 10_000;
/** A countdown that is out by less than this is not worth redrawing every board for. */
const VISIBLE_GAP_MS = 30_000;

/** Records that shards are listening, and gives players back any time during which they were not. */
export class Heartbeat {
  private readonly beating = new Set<number>();

  constructor(private readonly parts: Pick<Host, 'db' | 'now'>) {}

  /** `ready` holds the shards whose gateway is up. */
  async beat(ready: Shards): Promise<void> {
    const now = new Date(this.parts.now());
    const beats = await this.parts.db.heartbeat.findMany();
    for (const shardId of this.beating) {
      if (!ready.ids.includes(shardId)) this.beating.delete(shardId);
    }

    for (const shardId of ready.ids) {
      // After a change of shard count, this shard's servers were last heard by shards with other numbers.
      const earlier = beats.filter((beat) => beat.shardCount !== ready.count || beat.shardId === shardId);
      const gapMs = now.getTime() - Math.max(...earlier.map(({ beatAt }) => beatAt.getTime()));
      const wasDown = earlier.length > 0 && gapMs > (this.beating.has(shardId) ? LONGEST_NORMAL_GAP_MS : 0);
      if (wasDown || !this.beating.has(shardId)) await this.resume(ready.count, shardId, wasDown ? gapMs : 0, now);
      this.beating.add(shardId);
    }
    await this.parts.db.heartbeat.updateMany({
      where: { shardCount: ready.count, shardId: { in: ready.ids } },
      data: { beatAt: now },
    });
  }

  /** Moves the deadlines, the jobs and the heartbeat in one transaction, so that no gap is given back twice. */
  private async resume(shardCount: number, shardId: number, gapMs: number, now: Date): Promise<void> {
    const gap = `${gapMs} milliseconds`;
    const onShard = onShards({ count: shardCount, ids: [shardId] });
    await this.parts.db.$transaction(async (tx) => {
      if (gapMs > 0) {
        // LEAST skips turns and jobs that began after the downtime: they lost no time.
        await tx.$executeRaw`
          UPDATE "Match" SET
            deadline = LEAST(deadline + ${gap}::interval, ${now}::timestamp + "turnMs" * interval '1 millisecond'),
            "remindAt" = CASE WHEN "remindAt" IS NOT NULL THEN
              LEAST("remindAt" + ${gap}::interval, ${now}::timestamp + "turnMs" * interval '0.5 milliseconds') END,
            "redrawAt" = CASE WHEN ${gapMs >= VISIBLE_GAP_MS}::boolean THEN ${now}::timestamp ELSE "redrawAt" END
          WHERE deadline IS NOT NULL AND ${onShard}`;
        await tx.$executeRaw`
          UPDATE "Job" SET "dueAt" = "dueAt" + LEAST(${gap}::interval, ${now}::timestamp - "scheduledAt")
          WHERE NOT "keepsTime" AND attempts = 0 AND "scheduledAt" < ${now}::timestamp AND ${onShard}`;
      }
      await tx.heartbeat.upsert({
        where: { shardCount_shardId: { shardCount, shardId } },
        create: { shardCount, shardId, beatAt: now },
        update: { beatAt: now },
      });
    });
  }
}
