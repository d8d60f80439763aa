import type { Host } from '../host.ts';
import { Heartbeat } from './heartbeat.ts';
import { attendTo } from './overdue.ts';
import { Pruner } from './pruner.ts';
import { onShards, type Shards } from './shards.ts';

/** Kept below Discord's 50 requests a second over one sweep, so that a backlog leaves room for play. */
const MOST_AT_ONCE = 50;

/** Finds the matches that need attention with no click to prompt it. Each process sweeps only its own ready shards. */
export class Sweeper {
  private readonly heartbeat: Heartbeat;
  private readonly pruner: Pruner;
  private readonly attending = new Map<string, Promise<void>>();

  constructor(
    private readonly host: Host,
    private readonly readyShards: () => Shards,
  ) {
    this.heartbeat = new Heartbeat(host);
    this.pruner = new Pruner(host);
  }

  /** Starts on whatever is due without waiting for it, as a slow Discord must not hold up the next heartbeat. */
  async sweep(): Promise<void> {
    const { boards, log } = this.host;
    await boards.flush();
    const ready = this.readyShards();
    await this.heartbeat.beat(ready);
    if (ready.ids.length === 0) return;

    for (const { id } of await this.findDue(ready)) {
      if (this.attending.has(id) || this.attending.size >= MOST_AT_ONCE) continue;
      const attention = attendTo(this.host, id)
        .then(() => boards.flush())
        .catch((error: unknown) => log.error({ err: error, match: id }, 'A match could not be swept'))
        .finally(() => this.attending.delete(id));
      this.attending.set(id, attention);
    }
    await this.pruner.prune(ready);
  }

  /** Resolves once all that has been started is done. */
  async settle(): Promise<void> {
    await Promise.all(this.attending.values());
  }

  /** Timeouts and reminders come first, so that a backlog of redraws after downtime delays none. */
  private findDue(shards: Shards): Promise<{ id: string }[]> {
    const now = new Date(this.host.now());
    const mine = onShards(shards);
    return this.host.db.$queryRaw`
      (SELECT id FROM "Match" WHERE deadline <= ${now}::timestamp AND "redrawAt" IS NULL AND ${mine} ORDER BY deadline LIMIT ${MOST_AT_ONCE})
      UNION ALL
      (SELECT id FROM "Match" WHERE "remindAt" <= ${now}::timestamp AND "redrawAt" IS NULL AND ${mine} ORDER BY "remindAt" LIMIT ${MOST_AT_ONCE})
      UNION ALL
      (SELECT id FROM "Match" WHERE "redrawAt" <= ${now}::timestamp AND ${mine} ORDER BY "redrawAt" LIMIT ${MOST_AT_ONCE})`;
  }
}
