// When the bot could not hear a server, so that a game which goes by the calendar can leave that time out.
import { Prisma } from '../store/generated/client.ts';
import type { Transaction } from '../store/store.ts';

export interface Period {
  startedAt: Date;
  endedAt: Date;
}

/** A restart or a reconnection is quicker than this, and keeps nobody from playing. */
export const SHORTEST_OUTAGE_MS = 60_000;
export const OUTAGES_KEPT_MS = 365 * 24 * 60 * 60_000;

/** The outages that ended after `since`. They may overlap. */
export async function readOutages(db: Transaction, guildId: string, since: Date, now: Date): Promise<Period[]> {
  const hearsServer = Prisma.sql`(${guildId}::bigint >> 22) % "shardCount" = "shardId"`;
  // A click can arrive before the first heartbeat has recorded the outage that just ended, so a silence counts too.
  return db.$queryRaw<Period[]>`
    SELECT "startedAt", "endedAt" FROM "Outage" WHERE ${hearsServer} AND "endedAt" > ${since}::timestamp
    UNION ALL
    SELECT max("beatAt"), ${now}::timestamp FROM "Heartbeat" WHERE ${hearsServer}
    HAVING max("beatAt") <= ${new Date(now.getTime() - SHORTEST_OUTAGE_MS)}::timestamp`;
}
