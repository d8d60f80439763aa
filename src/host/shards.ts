import { Prisma } from '../store/generated/client.ts';

/** Some of the bot's shards, out of `count` in all. */
export interface Shards {
  count: number;
  ids: number[];
}

/** Discord's own formula. */
export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

/** A SQL condition: the row's server is on one of these shards. */
export function onShards({ count, ids }: Shards): Prisma.Sql {
  return Prisma.sql`("guildId"::bigint >> 22) % ${count}::int IN (${Prisma.join(ids)})`;
}
