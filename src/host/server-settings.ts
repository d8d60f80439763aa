import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from '../store/store.ts';
import { listOf } from '../text/format.ts';
import { msg, t, type Words } from '../text/messages.ts';
import type { Seat } from './match/match.ts';
import { KeyedQueue } from './queues.ts';
import { Refusal, transact } from './refusal.ts';
import type { Request, ServerPlace } from './request.ts';

/** A game that a server's admins can switch off. */
export interface GameSwitch {
  id: string;
  label: Words;
}

export interface ServerSettings {
  /** Empty allows every channel. A thread goes by its parent. */
  channelIds: string[];
  /** The ids of the games that are off. A game that a later release adds is not listed, so it starts switched on. */
  switchedOff: string[];
  /** The time for a turn between members. */
  turnSeconds: number;
  /** Screens are sent as text alone. */
  picturesOff: boolean;
  /** No name that a member chose is shown to the channel. See `hidden-names.ts`. */
  hidesNames: boolean;
  /** The language that the admins chose. Without it, public messages follow `discordLocale`. */
  language: string | null;
  discordLocale: string;
  /** Where what admins do is recorded. */
  logChannelId: string | null;
  /** The channel that `/admin setup` chose. Games may be played there whatever `channelIds` says. */
  homeChannelId: string | null;
  /** Which of the posts in that channel are switched off. */
  postsOff: string[];
  /** An IANA name. The server's days turn at its midnight. */
  timeZone: string;
  /** The day on which the time zone last changed, with its bounds. It keeps its number, and is never cut short. */
  changeDay: number | null;
  changeDayStart: Date | null;
  changeDayEnd: Date | null;
}

interface Server extends ServerSettings {
  /** The ids of the members who may not play here. */
  banned: ReadonlySet<string>;
}

const DEFAULTS: ServerSettings = {
  channelIds: [],
  switchedOff: [],
  turnSeconds: 180,
  picturesOff: false,
  hidesNames: false,
  language: null,
  discordLocale: 'en-US',
  logChannelId: null,
  homeChannelId: null,
  postsOff: [],
  timeZone: 'UTC',
  changeDay: null,
  changeDayStart: null,
  changeDayEnd: null,
};
const REMEMBERED_SERVERS = 5000;
const YOU_ARE_BANNED = new Refusal(
  msg('An admin has banned you from Tallgrass on this server. `/profile export` and `/profile delete` still work.'),
);

/** What the bot posts unprompted in a server's home channel, apart from sightings, which can have a channel of their own. */
export type HomePost = 'feed' | 'raid';

/** Where these posts go, if they are on. This reads the row itself, since a transaction can't reach the cached settings. */
export async function channelFor(db: Transaction, guildId: string, posts: HomePost): Promise<ServerPlace | undefined> {
  const row = await db.serverSettings.findUnique({
    where: { guildId },
    select: { homeChannelId: true, postsOff: true },
  });
  return row?.homeChannelId && !row.postsOff.includes(posts) ? { guildId, channelId: row.homeChannelId } : undefined;
}

/** Like `channelFor`, this reads the row itself. */
export async function isSwitchedOn(db: Transaction, guildId: string, { id }: GameSwitch): Promise<boolean> {
  return (await db.serverSettings.count({ where: { guildId, switchedOff: { has: id } } })) === 0;
}

export function switchedOffRefusal({ label }: GameSwitch): Refusal {
  return new Refusal(
    t('This server has switched off **{game}**. An admin can change that with `/admin settings`.', {
      game: label(),
    }),
  );
}

/** Each server's settings and bans. They can be cached because only the process that hears a server ever changes them. */
export class Servers {
  private readonly cache = new LRUCache<string, Server>({ max: REMEMBERED_SERVERS });
  /** A server's reads and writes take turns, so that a slow read never caches what a write has replaced. */
  private readonly queue = new KeyedQueue();

  constructor(private readonly db: Database) {}

  /** The defaults apply outside a server. */
  async settings(guildId: string | null): Promise<Server> {
    if (guildId === null) return { ...DEFAULTS, banned: new Set() };
    return (
      this.cache.get(guildId) ?? this.queue.run(guildId, async () => this.cache.get(guildId) ?? this.read(guildId))
    );
  }

  /** `alsoSave` goes in the same transaction, while the old settings still stand. */
  async change(
    guildId: string,
    change: Partial<ServerSettings>,
    alsoSave?: (tx: Transaction) => Promise<void>,
  ): Promise<ServerSettings> {
    const create = { guildId, channelIds: [], switchedOff: [], ...change };
    await this.write(guildId, async (tx) => {
      await alsoSave?.(tx);
      await tx.serverSettings.upsert({ where: { guildId }, create, update: change });
    });
    return this.settings(guildId);
  }

  /** Every transaction that changes a server's settings or bans goes through here. */
  write<T>(guildId: string, work: (tx: Transaction) => Promise<T | Refusal>): Promise<T | Refusal> {
    // A commit whose answer was lost may have taken effect, so a failure clears the cache too.
    return this.queue.run(guildId, () => transact(this.db, work).finally(() => this.cache.delete(guildId)));
  }

  /** Call this when a server has been erased, which is the one change that another process can make. */
  forget(): void {
    this.cache.clear();
  }

  async checkNotBanned({ guildId, member }: Request): Promise<Refusal | undefined> {
    return (await this.settings(guildId)).banned.has(member.id) ? YOU_ARE_BANNED : undefined;
  }

  /** Refuses a match that would seat a banned member, as a challenge or a trade could. */
  async checkSeats(guildId: string | null, seats: Seat[]): Promise<Refusal | undefined> {
    const { banned } = await this.settings(guildId);
    const seat = seats.find(({ userId }) => userId && banned.has(userId));
    return (
      seat &&
      new Refusal(t("{member} can't play on this server. Pick another member.", { member: `<@${seat.userId}>` }))
    );
  }

  /** Refuses play in a channel, or of a game, that the server's admins have ruled out. */
  async check(request: Request, game?: GameSwitch): Promise<Refusal | undefined> {
    const { channelIds, switchedOff, homeChannelId } = await this.settings(request.guildId);
    if (game && switchedOff.includes(game.id)) return switchedOffRefusal(game);
    const here = request.threadParentId ?? request.channelId;
    if (channelIds.length === 0 || channelIds.includes(here) || here === homeChannelId) return undefined;
    const channels = listOf(channelIds.map((id) => `<#${id}>`));
    return new Refusal(t('On this server, Tallgrass is played in {channels}. Try again there.', { channels }));
  }

  private async read(guildId: string): Promise<Server> {
    const row = await this.db.serverSettings.findUnique({ where: { guildId } });
    const bans = await this.db.ban.findMany({ where: { guildId }, select: { userId: true } });
    const server = {
      ...DEFAULTS,
      ...row,
      turnSeconds: row?.turnSeconds ?? DEFAULTS.turnSeconds,
      banned: new Set(bans.map(({ userId }) => userId)),
    };
    this.cache.set(guildId, server);
    return server;
  }
}
