import { stage } from '../../../support/stage.ts';

export const adminOf = ({ discord }, channel = discord.channel) =>
  discord.member('Oak', channel, { permissions: ['ManageGuild'] });

/** A stage with Oak, who is an admin. */
export async function stageAdmin(options) {
  const world = await stage(options);
  return Object.assign(world, { oak: adminOf(world) });
}

/** Opens the question about one of the listed battles. */
export async function askToVoid(admin, battle, options) {
  const { message } = await admin.command('admin void', options);
  await admin.select(message, [battle]);
  return message;
}

export const voidBattle = async (admin, battle) => admin.click(await askToVoid(admin, battle), 'Void it');

export const closeSeason = async (admin) => admin.click((await admin.command('admin season')).message, /Close season/);

/** Makes a channel the log, and returns it. */
export async function keepLog(admin) {
  const channel = admin.channel.server.addChannel('log');
  await admin.select((await admin.command('admin log')).message, [channel]);
  return channel;
}
