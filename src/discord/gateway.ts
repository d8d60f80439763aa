import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  REST,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Shards } from '../host/match/shards.ts';
import { DiscordSetupError } from './account.ts';

export interface DiscordAddress {
  token: string;
  apiUrl: string;
}

export interface GatewayListeners {
  interaction(interaction: APIInteraction): void;
  /** Discord has closed a shard for a reason that reconnecting would not fix. */
  fatal(error: DiscordSetupError): void;
}

interface ClientInternals {
  actions: { InteractionCreate: { handle(): void } };
}

/** Each interaction token gets a request queue of its own, which discord.js would otherwise keep for an hour. */
const FORGET_IDLE_QUEUES_MS = 60_000;

/** A longer wait for a rate limit is left to the sweeper, as it would hold up every later send for that match. */
const LONGEST_WAIT_MS = 5000;

const CLOSE_FIXES: Record<number, string> = {
  4004: 'Discord rejected DISCORD_TOKEN. Reset the token in the developer portal and put the new one in .env.',
  4010: 'Discord rejected the shard numbers. Check SHARD_COUNT and SHARD_IDS.',
  4011: 'The bot is in too many servers for this many shards. Raise SHARD_COUNT, or leave it unset.',
};

export function createRest({ token, apiUrl }: DiscordAddress): REST {
  return new REST({
    api: apiUrl,
    handlerSweepInterval: FORGET_IDLE_QUEUES_MS,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
  }).setToken(token);
}

/** The bot's gateway connections. It asks for no privileged intent, and caches nothing that grows with play. */
export class Gateway {
  private readonly client: Client;
  private readonly ready = new Set<number>();

  constructor(
    private readonly address: DiscordAddress,
    private readonly shards: Shards,
    private readonly log: Logger,
  ) {
    // discord.js would read these for itself, and it throws on an empty one.
    delete process.env.SHARD_COUNT;
    delete process.env.SHARDS;
    this.client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: shards.ids,
      shardCount: shards.count,
      rest: { api: address.apiUrl },
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: 0,
        GuildMemberManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
      }),
    });
  }

  /** The shards that can hear clicks at this moment. */
  readyShards(): Shards {
    return { count: this.shards.count, ids: [...this.ready] };
  }

  isUp(): boolean {
    return this.ready.size === this.shards.ids.length;
  }

  async connect(listeners: GatewayListeners): Promise<void> {
    const { client, log, ready } = this;
    // The raw events, because the client holds back its own until every shard is ready, for up to 15 s.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) =>
      listeners.interaction(interaction),
    );
    // The client would go on to build a message, its embeds and a member from each one, for nobody.
    (client as unknown as ClientInternals).actions.InteractionCreate.handle = () => {};
    client.ws.on(GatewayDispatchEvents.Ready, (_, shardId) => ready.add(shardId));
    client.ws.on(GatewayDispatchEvents.Resumed, (_, shardId) => ready.add(shardId));
    client.on(Events.ShardReconnecting, (shardId) => {
      if (ready.delete(shardId)) log.warn({ shardId }, 'The gateway dropped; reconnecting');
    });
    client.on(Events.ShardError, (error, shardId) =>
      log.warn({ shardId, detail: error.message }, 'The gateway failed'),
    );
    client.on(Events.Error, (error) => log.warn({ detail: error.message }, 'The Discord client failed'));

    let closure: DiscordSetupError | undefined;
    client.on(Events.ShardDisconnect, ({ code }, shardId) => {
      ready.delete(shardId);
      closure = new DiscordSetupError(
        CLOSE_FIXES[code] ?? `Discord closed the gateway with code ${code}. Upgrade Tallgrass.`,
      );
      listeners.fatal(closure);
    });
    await client.login(this.address.token).catch((error: Error) => {
      throw (
        closure ??
        new DiscordSetupError(`Can't connect to Discord's gateway (${error.message}). Check the network and the token.`)
      );
    });
  }

  async close(): Promise<void> {
    this.ready.clear();
    await this.client.destroy();
  }
}
