import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Application, newApplication } from './api/application.ts';
import { Gateway } from './api/gateway.ts';
import { Rest } from './api/rest.ts';
import type { Backend } from './api/route.ts';
import { Traffic } from './api/traffic.ts';
import { Member } from './client/member.ts';
import type { Channel } from './world/channel.ts';
import type { Chat } from './world/chat.ts';
import { DirectChat } from './world/direct-chat.ts';
import { type Interaction, Interactions } from './world/interaction.ts';
import { Server, shardOf } from './world/server.ts';
import { bitsOf, defaultPermissions, type Permission } from './world/user.ts';
import { type Falsy, waitUntil, World } from './world/world.ts';

export interface LocalDiscordOptions extends Partial<Application> {
  /** The clock behind ids and deadlines, in milliseconds since 1970. */
  now?: () => number;
  /** The id of the server that it starts with. */
  serverId?: string;
  /** How long a member waits for the bot, in real time. */
  timeoutMs?: number;
  /** How many of the latest requests `requests` holds. */
  keepRequests?: number;
}

export interface ServerOptions {
  id?: string;
  name?: string;
  /** `[id, count]`: the server gets an id that falls on that shard. */
  shard?: [number, number];
  /** False for a server that installed the app's commands alone. */
  withBot?: boolean;
  /** False for a server that has neither the bot nor its commands, where only a user install works. */
  withApp?: boolean;
}

export interface MemberOptions {
  id?: string;
  bot?: boolean;
  nickname?: string;
  /** What the member has beyond everyone's permissions, such as `ManageGuild`. */
  permissions?: Permission[];
}

/** Discord's REST API and gateway on a loopback port, with one server to start with. */
export class LocalDiscord extends Traffic {
  readonly world: World;
  readonly application: Application;
  readonly gateway: Gateway;
  readonly server: Server;
  readonly interactions = new Interactions();
  /** How many connections have been opened to it. Each would cost a TLS handshake on the real one. */
  connections = 0;
  private readonly backend: Backend;
  private readonly timeoutMs: number;

  static async start(options: LocalDiscordOptions = {}): Promise<LocalDiscord> {
    // With no timeout here, no Keep-Alive header tells a client how long it may keep a connection.
    const http = createServer({ keepAliveTimeout: 0 }).listen({ port: 0, host: '127.0.0.1', backlog: 4096 });
    await once(http, 'listening');
    return new LocalDiscord(http, options);
  }

  private constructor(
    private readonly http: HttpServer,
    options: LocalDiscordOptions,
  ) {
    super(options.keepRequests ?? 2000);
    const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
    const world = (this.world = new World(options.now ?? Date.now, origin));
    const application = (this.application = newApplication(world.bot.id, options));
    const gateway = (this.gateway = new Gateway(http, world, application));
    this.backend = { world, application, gateway, interactions: this.interactions };
    this.timeoutMs = options.timeoutMs ?? 10_000;
    this.server = new Server(world, options.serverId ?? world.newId(), 'Playground');
    const rest = new Rest(this.backend, this);
    http.on('connection', () => this.connections++);
    http.on('request', (request, response) => {
      const socket = request.socket.setTimeout(0);
      response.on('finish', () => socket.setTimeout(application.idleMs));
      void rest.serve(request, response);
    });
  }

  /** The value for `DISCORD_API_URL`, or for discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.world.origin}/api`;
  }

  get token(): string {
    return this.application.token;
  }

  /** The first channel of the first server. */
  get channel(): Channel {
    return this.server.channel;
  }

  addServer({
    id: givenId,
    name = 'Another server',
    shard = [0, 1],
    withApp = true,
    withBot = withApp,
  }: ServerOptions = {}): Server {
    const [wanted, count] = shard;
    const now = this.world.now();
    const ids = Array.from({ length: count }, (_, earlier) => this.world.newId(now - earlier));
    const id = givenId ?? ids.find((candidate) => shardOf(candidate, count) === wanted);
    if (!id) throw new RangeError(`There is no shard ${wanted} among ${count}.`);
    return Object.assign(new Server(this.world, id, name, withBot), { hasCommands: withApp });
  }

  /** A DM between two users, or a group of more. The bot is not in it. */
  addGroup(...members: [Member, Member, ...Member[]]): DirectChat {
    const users = members.map(({ user }) => user);
    return new DirectChat(this.world, users);
  }

  /** A name is one user, in every server. */
  member(name: string, channel: Chat = this.channel, options: MemberOptions = {}): Member {
    const { users } = this.world;
    const known = options.id ? users.get(options.id) : [...users.values()].find((user) => user.name === name);
    const user = known ?? { id: options.id ?? this.world.newId(), name, bot: options.bot ?? false };
    users.set(user.id, user);
    const membership = channel.server?.membershipOf(user);
    if (membership && options.nickname) membership.nickname = options.nickname;
    if (membership && options.permissions) membership.permissions = defaultPermissions | bitsOf(options.permissions);
    return new Member(this.backend, this.timeoutMs, user, channel);
  }

  /** Sends an interaction's event once more, as Discord may. */
  repeat({ interaction }: { interaction: Interaction }): void {
    this.gateway.dispatch(interaction.event);
  }

  /** Resolves with the condition's first truthy value. It is asked whenever a message, channel or connection changes. */
  waitFor<T>(condition: () => T | Falsy, timeoutMs = this.timeoutMs): Promise<T> {
    return waitUntil(this.world, condition, timeoutMs, () => `Still false: ${String(condition)}`);
  }

  async close(): Promise<void> {
    this.gateway.close();
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.http.closeAllConnections();
    await closed;
  }
}
