// What the bot's token can see and do in a channel, for when no interaction says.
import type { REST } from '@discordjs/rest';
import {
  type APIGuild,
  type APIGuildMember,
  type APIOverwrite,
  type APIUser,
  ChannelType,
  PermissionFlagsBits,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord-api-types/v10';
import type { ChannelKind, SeenChannel, Unseen } from '../host/delivery.ts';
import { hasCode, rethrowAsDeliveryError } from './errors.ts';

export interface ChannelData {
  id: string;
  type: ChannelType;
  name: string;
  guild_id: string;
  parent_id: string;
  permission_overwrites?: APIOverwrite[];
  thread_metadata?: { locked?: boolean };
}

const KINDS: Partial<Record<ChannelType, ChannelKind>> = {
  [ChannelType.GuildText]: 'text',
  [ChannelType.GuildAnnouncement]: 'text',
  [ChannelType.PublicThread]: 'thread',
  [ChannelType.PrivateThread]: 'thread',
  [ChannelType.AnnouncementThread]: 'thread',
  [ChannelType.GuildVoice]: 'voice',
  [ChannelType.GuildStageVoice]: 'voice',
};

export function kindOf(type: ChannelType): ChannelKind {
  return KINDS[type] ?? 'container';
}

export async function lookUpChannel(
  rest: REST,
  channelId: string,
  guildId?: string | null,
): Promise<SeenChannel | Unseen> {
  try {
    const channel = (await rest.get(Routes.channel(channelId))) as ChannelData;
    return {
      guildId: channel.guild_id,
      name: channel.name,
      kind: kindOf(channel.type),
      isLocked: channel.thread_metadata?.locked ?? false,
      botPermissions: () => fetchPermissions(rest, channel).catch(rethrowAsDeliveryError),
    };
  } catch (error) {
    if (hasCode(error, Code.UnknownChannel)) return 'gone';
    if (!hasCode(error, Code.MissingAccess)) return rethrowAsDeliveryError(error);
    return guildId && !(await isBotIn(rest, guildId)) ? 'no-bot' : 'hidden';
  }
}

export function isBotIn(rest: REST, guildId: string): Promise<boolean> {
  return rest.get(Routes.guild(guildId)).then(
    () => true,
    (error: unknown) =>
      hasCode(error, Code.UnknownGuild) || hasCode(error, Code.MissingAccess) ? false : rethrowAsDeliveryError(error),
  );
}

async function fetchPermissions(rest: REST, channel: ChannelData): Promise<bigint> {
  const [bot, guild, { permission_overwrites: overwrites = [] }] = (await Promise.all([
    rest.get(Routes.user()),
    rest.get(Routes.guild(channel.guild_id)),
    // A thread has its parent's permissions.
    kindOf(channel.type) === 'thread' ? rest.get(Routes.channel(channel.parent_id)) : channel,
  ])) as [APIUser, APIGuild, ChannelData];
  const member = (await rest.get(Routes.guildMember(guild.id, bot.id))) as APIGuildMember;
  return permissionsOf(member, guild, overwrites);
}

export async function channelsSeenBy(rest: REST, guildId: string, userId: string): Promise<Set<string>> {
  const [guild, member, channels, { threads }] = (await Promise.all([
    rest.get(Routes.guild(guildId)),
    rest.get(Routes.guildMember(guildId, userId)),
    rest.get(Routes.guildChannels(guildId)),
    rest.get(Routes.guildActiveThreads(guildId)),
  ])) as [APIGuild, APIGuildMember, ChannelData[], { threads: ChannelData[] }];
  const canSee = ({ permission_overwrites: overwrites = [] }: ChannelData): boolean =>
    guild.owner_id === userId ||
    (permissionsOf(member, guild, overwrites) &
      (PermissionFlagsBits.ViewChannel | PermissionFlagsBits.Administrator)) !==
      0n;
  const seen = new Set(channels.filter(canSee).map(({ id }) => id));
  for (const { id, type, parent_id: parentId } of threads)
    if (type !== ChannelType.PrivateThread && seen.has(parentId)) seen.add(id);
  return seen;
}

/** Discord's order: the member's roles, then the channel's overwrites for everyone, for those roles, and for the member. */
export function permissionsOf(member: APIGuildMember, guild: APIGuild, overwrites: APIOverwrite[]): bigint {
  const union = (sets: string[]): bigint => sets.reduce((all, set) => all | BigInt(set), 0n);
  const roles = guild.roles.filter(({ id }) => id === guild.id || member.roles.includes(id));
  let held = union(roles.map(({ permissions }) => permissions));
  if (held & PermissionFlagsBits.Administrator) return held;

  for (const ids of [[guild.id], member.roles, [member.user.id]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    held = (held & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }
  return held;
}
