import type { APIUser } from 'discord-api-types/v10';

export interface User {
  id: string;
  name: string;
  bot: boolean;
}

export function userData({ id, name, bot }: User): APIUser {
  const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || `user${id.slice(-4)}`;
  return { id, username, global_name: name, discriminator: '0', avatar: null, ...(bot && { bot }) };
}
