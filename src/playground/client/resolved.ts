import { attachmentData, FILE_SIZE_LIMIT } from '../world/attachments.ts';
import type { Server } from '../world/server.ts';
import { userData } from '../world/user.ts';
import { Impossible } from './impossible.ts';

export interface GivenFile {
  name: string;
  data: string | Buffer;
}

/** A member, a channel or a role, or the id of one. */
export type Entity = string | { id: string };
export type Value = number | boolean | Entity | GivenFile;

type Kind = 'user' | 'channel' | 'role' | 'mentionable';

/** Collects the `resolved` part of an interaction: the objects behind the ids that a member chose. */
export class Resolved {
  data?: Record<string, Record<string, object>>;

  constructor(private readonly server: Server) {}

  entity(kind: Kind, value: Value): string {
    const { server } = this;
    const id = typeof value === 'object' && 'id' in value ? value.id : typeof value === 'string' ? value : '';
    const user = server.world.users.get(id);
    const channel = server.world.channels.get(id);
    if (user && (kind === 'user' || kind === 'mentionable')) {
      this.add('users', id, userData(user));
      if (server.memberships.has(id)) this.add('members', id, { ...server.memberData(user), user: undefined });
    } else if (channel?.server === server && kind === 'channel') {
      this.add('channels', id, channel.data);
    } else if (id === server.id && (kind === 'role' || kind === 'mentionable')) {
      this.add('roles', id, { id, name: '@everyone', permissions: '0', position: 0, flags: 0 });
    } else {
      throw new Impossible(`There is no such ${kind} here.`);
    }
    return id;
  }

  file(value: Value): string {
    if (typeof value !== 'object' || !('name' in value) || 'id' in value) {
      throw new Impossible('A file is given as { name, data }.');
    }
    const { world } = this.server;
    const file = { id: world.newId(), name: value.name, data: Buffer.from(value.data) };
    if (file.data.length > FILE_SIZE_LIMIT) throw new Impossible('A file can be 10 MiB at most.');
    world.attachments.set(file.id, file);
    this.add('attachments', file.id, attachmentData(world, file));
    return file.id;
  }

  private add(group: string, id: string, data: object): void {
    ((this.data ??= {})[group] ??= {})[id] = data;
  }
}
