import { LRUCache } from 'lru-cache';
import type { Database } from '../store/store.ts';
import { listOf } from '../text/format.ts';
import type { GameSwitch } from './listing.ts';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';

export interface ServerSettings {
  /** Empty allows every channel. A thread goes by its parent. */
  channelIds: string[];
  /** Ids of game switches. Listing those that are off leaves a newly added game on. */
  switchedOff: string[];
  /** The time for a turn between members. */
  turnSeconds: number;
  /** Screens are sent as text alone. */
  picturesOff: boolean;
}

const DEFAULTS: ServerSettings = { channelIds: [], switchedOff: [], turnSeconds: 180, picturesOff: false };
const REMEMBERED_SERVERS = 5000;

/** Each server's settings. They can be cached because only the process that hears a server ever changes them. */
export class Servers {
  private readonly cache = new LRUCache<string, ServerSettings>({ max: REMEMBERED_SERVERS });

  constructor(private readonly db: Database) {}

  async settings(guildId: string): Promise<ServerSettings> {
    const cached = this.cache.get(guildId);
    if (cached) return cached;
    const row = await this.db.serverSettings.findUnique({ where: { guildId } });
    // A change that was saved during the read is the newer of the two.
    return this.cache.get(guildId) ?? this.remember(guildId, row);
  }

  async change(guildId: string, change: Partial<ServerSettings>): Promise<ServerSettings> {
    const create = { guildId, channelIds: [], switchedOff: [], ...change };
    return this.remember(guildId, await this.db.serverSettings.upsert({ where: { guildId }, create, update: change }));
  }

  /** Refuses play in a channel, or of a game, that the server's admins have ruled out. */
  async check(request: Request, game?: GameSwitch): Promise<Refusal | undefined> {
    const { channelIds, switchedOff } = await this.settings(request.guildId);
    if (game && switchedOff.includes(game.id)) {
      return new Refusal(
        `This server has switched off **${game.label}**. An admin can change that with \`/admin settings\`.`,
      );
    }
    if (channelIds.length === 0 || channelIds.includes(request.threadParentId ?? request.channelId)) return undefined;
    return new Refusal(
      `On this server, Tallgrass is played in ${listOf(channelIds.map((id) => `<#${id}>`))}. Try again there.`,
    );
  }

  private remember(
    guildId: string,
    row: (Omit<ServerSettings, 'turnSeconds'> & { turnSeconds: number | null }) | null,
  ): ServerSettings {
    const settings = row ? { ...row, turnSeconds: row.turnSeconds ?? DEFAULTS.turnSeconds } : DEFAULTS;
    this.cache.set(guildId, settings);
    return settings;
  }
}
