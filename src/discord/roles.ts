import type { REST } from '@discordjs/rest';
import { type APIGuild, type APIGuildMember, type APIUser, Routes } from 'discord-api-types/v10';
import type { ServerRoles } from '../host/delivery.ts';
import type { ChannelData } from './channels.ts';

export async function rolesOf(rest: REST, guildId: string, userId: string): Promise<string[]> {
  return ((await rest.get(Routes.guildMember(guildId, userId))) as APIGuildMember).roles;
}

export async function lookUpRoles(rest: REST, guildId: string): Promise<ServerRoles> {
  const [bot, guild, channels] = (await Promise.all([
    rest.get(Routes.user()),
    rest.get(Routes.guild(guildId)),
    rest.get(Routes.guildChannels(guildId)),
  ])) as [APIUser, APIGuild, ChannelData[]];
  const overwrites = channels.flatMap((channel) => channel.permission_overwrites ?? []);
  return {
    ownerId: guild.owner_id,
    bot: { id: bot.id, roleIds: await rolesOf(rest, guildId, bot.id) },
    roles: guild.roles.map(({ id, position, permissions, managed }) => ({
      id,
      position,
      permissions: BigInt(permissions),
      channelPermissions: overwrites.reduce((all, each) => (each.id === id ? all | BigInt(each.allow) : all), 0n),
      isEveryone: id === guildId,
      isManaged: managed,
    })),
  };
}
