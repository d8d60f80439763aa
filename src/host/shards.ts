import { Prisma } from '../store/generated/client.ts';

/** Some of the bot's shards, out of `count` in all. */
export interface Shards {
  count: number;
  ids: number[];
}

/** A SQL condition: the row's server is on one of these shards, by Discord's own formula. */
export function onShards({ count, ids }: Shards): Prisma.Sql {
  return Prisma.sql`("guildId"::bigint >> 22) % ${count}::int IN (${Prisma.join(ids)})`;
}
