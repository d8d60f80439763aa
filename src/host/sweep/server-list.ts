import type { Host } from '../host.ts';
import { onShards, shardOf, type Shards } from '../shards.ts';

/** What the gateway knows of the servers that the bot is in. */
interface Membership {
  serverChanges: number;
  readyShards(): Shards;
  joinedServers(): string[];
}

/** Keeps the stored list of servers in step with the gateway's, so that a host can tell which have removed the bot. */
export class ServerList {
  private erasures = 0;
  private saved = '';

  constructor(
    private readonly host: Pick<Host, 'db' | 'now' | 'servers'>,
    private readonly gateway: Membership,
  ) {}

  async update(): Promise<void> {
    const { host, gateway } = this;
    // `tallgrass erase` works behind this process's back.
    const erasures = await host.db.erasure.count({ where: { kind: 'server' } });
    if (erasures !== this.erasures) host.servers.forget();
    this.erasures = erasures;

    // Only a shard that is connected knows its servers.
    const ready = gateway.readyShards();
    const state = [erasures, gateway.serverChanges, ...ready.ids].join();
    if (ready.ids.length === 0 || state === this.saved) return;
    const joined = gateway.joinedServers().filter((id) => ready.ids.includes(shardOf(id, ready.count)));
    await host.db.$executeRaw`
      WITH joined AS (
        SELECT json_array_elements_text(${JSON.stringify(joined)}::json) AS id
      ), departed AS (
        UPDATE "JoinedServer" SET "leftAt" = ${new Date(host.now())}::timestamp
        WHERE "leftAt" IS NULL AND ${onShards(ready)} AND "guildId" NOT IN (SELECT id FROM joined)
      )
      INSERT INTO "JoinedServer" ("guildId")
      SELECT id FROM joined EXCEPT SELECT "guildId" FROM "JoinedServer" WHERE "leftAt" IS NULL
      ON CONFLICT ("guildId") DO UPDATE SET "leftAt" = NULL`;
    this.saved = state;
  }
}
