import { ChannelType, OverwriteType } from 'discord-api-types/v10';
import { ApiError } from './api-error.ts';
import type { Message } from './message.ts';
import type { Server } from './server.ts';
import { bitsOf, defaultPermissions, grants, type Permission } from './user.ts';
import { timeOf, type World } from './world.ts';

/** A text channel, or a thread if it has a parent. */
export class Channel {
  readonly world: World;
  readonly messagesById = new Map<string, Message>();
  isArchived = false;
  isLocked = false;
  private permissions = defaultPermissions;

  constructor(
    readonly server: Server,
    readonly id: string,
    readonly name: string,
    readonly parent?: Channel,
  ) {
    this.world = server.world;
    this.world.channels.set(id, this);
  }

  /** Every message, private ones included, oldest first. */
  get messages(): Message[] {
    return [...this.messagesById.values()];
  }

  get threads(): Channel[] {
    return this.server.channels.filter((channel) => channel.parent === this);
  }

  get isDeleted(): boolean {
    return !this.world.channels.has(this.id);
  }

  get botPermissions(): bigint {
    return (this.parent ?? this).permissions;
  }

  /** Takes permissions from the bot. A thread shares its parent's. */
  deny(...permissions: Permission[]): void {
    this.setPermissions(this.botPermissions & ~bitsOf(permissions));
  }

  allow(...permissions: Permission[]): void {
    this.setPermissions(this.botPermissions | bitsOf(permissions));
  }

  requirePermissions(...permissions: Permission[]): void {
    if (!this.server.hasBot || !grants(this.botPermissions, bitsOf(['ViewChannel']))) throw new ApiError(50001);
    if (!grants(this.botPermissions, bitsOf(permissions))) throw new ApiError(50013);
  }

  addThread(name: string, id = this.world.newId()): Channel {
    if (this.parent) throw new ApiError(50024);
    const thread = new Channel(this.server, id, name, this);
    this.world.announce(this.server, 'THREAD_CREATE', { ...thread.data, newly_created: true });
    return thread;
  }

  archive(): void {
    this.setThreadState(true, this.isLocked);
  }

  lock(): void {
    this.setThreadState(true, true);
  }

  /** A new message reopens an archived thread, unless it is locked. */
  reopen(): void {
    if (this.isLocked) throw new ApiError(160005);
    if (this.isArchived) this.setThreadState(false, false);
  }

  setThreadState(archived: boolean, locked: boolean): void {
    if (!this.parent) throw new ApiError(50024);
    this.isArchived = archived;
    this.isLocked = locked;
    this.world.announce(this.server, 'THREAD_UPDATE', this.data);
  }

  /** A channel's threads go with it, and Discord sends no event for them. */
  delete(): void {
    for (const channel of [...this.threads, this]) this.world.channels.delete(channel.id);
    this.world.announce(this.server, this.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', this.data);
  }

  get data(): object {
    const shared = { id: this.id, guild_id: this.server.id, name: this.name, flags: 0, rate_limit_per_user: 0 };
    if (!this.parent) {
      const overwrite = {
        id: this.world.bot.id,
        type: OverwriteType.Member,
        allow: String(this.permissions & ~defaultPermissions),
        deny: String(defaultPermissions & ~this.permissions),
      };
      return {
        ...shared,
        type: ChannelType.GuildText,
        parent_id: null,
        position: 0,
        permission_overwrites: [overwrite],
      };
    }
    return {
      ...shared,
      type: ChannelType.PublicThread,
      parent_id: this.parent.id,
      owner_id: this.world.bot.id,
      thread_metadata: {
        archived: this.isArchived,
        locked: this.isLocked,
        auto_archive_duration: 1440,
        archive_timestamp: new Date(timeOf(this.id)).toISOString(),
      },
    };
  }

  private setPermissions(permissions: bigint): void {
    const channel = this.parent ?? this;
    channel.permissions = permissions;
    this.world.announce(this.server, 'CHANNEL_UPDATE', channel.data);
  }
}
