import { MINUTE, stage } from '../../../support/stage.ts';

export const HOUR = 60 * MINUTE;

export async function stageSightings() {
  const world = await stage();
  const { discord, db, clock, settle } = world;
  const oak = discord.member('Oak', discord.channel, { permissions: ['ManageGuild'] });
  const { message: settings } = await oak.command('admin sightings');
  const choose = (values) => oak.forge(settings, settings.selects[0].custom_id, { values });
  /** Goes to the time of the next one with the bot running, and returns every sighting posted so far. */
  const next = async () => {
    clock.time = (await db.job.findFirst())?.dueAt.getTime() ?? clock.time + 24 * HOUR;
    await db.heartbeat.updateMany({ data: { beatAt: new Date(clock.time) } });
    await settle();
    await settle();
    return discord.channel.messages.filter(({ text }) => text.includes('passing through'));
  };
  return { ...world, settings, choose, next };
}
