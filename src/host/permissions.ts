import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Request } from './request.ts';

/** Every permission that the bot uses, under the name that Discord's settings give it. */
const PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Create Public Threads': PermissionFlagsBits.CreatePublicThreads,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
};

export type Permission = keyof typeof PERMISSIONS;

export const INVITE_PERMISSIONS = Object.values(PERMISSIONS).reduce((all, bit) => all | bit);

export function missingPermissions(request: Request, needed: Permission[]): Permission[] {
  if (request.botPermissions & PermissionFlagsBits.Administrator) return [];
  return needed.filter((permission) => !(request.botPermissions & PERMISSIONS[permission]));
}

/** What it takes to keep a board up to date between clicks. */
export function boardPermissions(inThread: boolean): Permission[] {
  return ['View Channel', inThread ? 'Send Messages in Threads' : 'Send Messages', 'Embed Links'];
}
