import { WebSocketManager, WebSocketShardEvents, type SessionInfo } from '@discordjs/ws';
import {
  type APIInteraction,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { shardOf, type Shards } from '../host/shards.ts';
import { DiscordSetupError } from './account.ts';
import { createRest, type DiscordAddress } from './rest.ts';

export interface GatewayListeners {
  interaction(interaction: APIInteraction): void;
  /** Discord has closed a shard for a reason that reconnecting would not fix. */
  fatal(error: DiscordSetupError): void;
}

/** The close codes after which a shard does not reconnect. */
const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]:
    'Discord rejected DISCORD_TOKEN. Reset the token in the developer portal and put the new one in .env.',
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected the shard numbers. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for this many shards. Raise SHARD_COUNT, or leave it unset.',
  [GatewayCloseCodes.InvalidAPIVersion]: 'Discord closed the gateway with code 4012. Upgrade Tallgrass.',
  [GatewayCloseCodes.InvalidIntents]: 'Discord closed the gateway with code 4013. Upgrade Tallgrass.',
  [GatewayCloseCodes.DisallowedIntents]: 'Discord closed the gateway with code 4014. Upgrade Tallgrass.',
};

/** The bot's gateway connections. It asks for no privileged intent, and has no discord.js Client, so it keeps only its servers' ids. */
export class Gateway {
  private readonly sockets: WebSocketManager;
  private readonly ready = new Set<number>();
  private readonly joined = new Set<string>();
  /** Rises whenever the bot's servers may have changed. */
  serverChanges = 0;

  constructor(
    address: DiscordAddress,
    private readonly shards: Shards,
    private readonly log: Logger,
  ) {
    // The library's default store of sessions is shared by every bot in the process.
    const sessions = new Map<number, SessionInfo | null>();
    this.sockets = new WebSocketManager({
      token: address.token,
      rest: createRest(address),
      intents: GatewayIntentBits.Guilds,
      shardIds: shards.ids,
      shardCount: shards.count,
      retrieveSessionInfo: (shardId) => sessions.get(shardId) ?? null,
      updateSessionInfo: (shardId, session) => void sessions.set(shardId, session),
    });
  }

  /** The shards that can hear clicks at this moment. */
  readyShards(): Shards {
    return { count: this.shards.count, ids: [...this.ready] };
  }

  isUp(): boolean {
    return this.ready.size === this.shards.ids.length;
  }

  /** Whether the bot itself is in this server, and not only its commands. */
  hasJoined(guildId: string): boolean {
    return this.joined.has(guildId);
  }

  joinedServers(): string[] {
    return [...this.joined];
  }

  private setJoined(guildId: string, isJoined: boolean): void {
    if (isJoined === this.joined.has(guildId)) return;
    if (isJoined) this.joined.add(guildId);
    else this.joined.delete(guildId);
    this.serverChanges++;
  }

  async connect(listeners: GatewayListeners): Promise<void> {
    const { sockets, log, ready, joined } = this;
    let fatalError: DiscordSetupError | undefined;

    sockets.on(WebSocketShardEvents.Dispatch, ({ data: event }) => {
      if (event.t === GatewayDispatchEvents.InteractionCreate) listeners.interaction(event.d);
      else if (event.t === GatewayDispatchEvents.GuildCreate) this.setJoined(event.d.id, true);
      else if (event.t === GatewayDispatchEvents.GuildDelete && !event.d.unavailable) this.setJoined(event.d.id, false);
    });
    sockets.on(WebSocketShardEvents.Ready, ({ data, shardId }) => {
      // A new session is not told of the servers that removed the bot since the last one. They are only missing from its list.
      for (const id of joined) if (shardOf(id, this.shards.count) === shardId) this.setJoined(id, false);
      for (const { id } of data.guilds) this.setJoined(id, true);
      ready.add(shardId);
    });
    sockets.on(WebSocketShardEvents.Resumed, ({ shardId }) => ready.add(shardId));
    sockets.on(WebSocketShardEvents.Error, ({ error, shardId }) =>
      log.warn({ shardId, detail: error.message }, 'The gateway failed'),
    );
    sockets.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
      const wasReady = ready.delete(shardId);
      const message = FATAL_CLOSES[code];
      if (message) {
        fatalError = new DiscordSetupError(message);
        listeners.fatal(fatalError);
      } else if (wasReady) log.warn({ shardId }, 'The gateway dropped; reconnecting');
    });

    await sockets.connect().catch((error: Error) => {
      throw (
        fatalError ??
        new DiscordSetupError(`Can't connect to Discord's gateway (${error.message}). Check the network and the token.`)
      );
    });
  }

  async close(): Promise<void> {
    this.ready.clear();
    await this.sockets.destroy();
  }
}
