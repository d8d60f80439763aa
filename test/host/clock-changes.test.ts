import { expect, it, onTestFinished, vi } from 'vitest';
import { battleComputer } from '../../harness/games/classic.ts';
import { features } from '../../src/features/index.ts';
import { claimShare } from '../../src/host/shares.ts';
import { alarmFeature } from '../support/alarm-feature.js';
import { MINUTE, SECOND, stage } from '../support/stage.ts';

const DAYS_40 = 40 * 24 * 60 * MINUTE;

it("leaves a member's allowance alone when the clock is set back", async () => {
  const { ash, clock, restart } = await stage();
  await restart({ allowance: { burst: 5, perSecond: 5 } });
  await ash.command('help');
  clock.time -= 90 * SECOND;
  expect((await ash.command('help')).text).not.toContain('faster than I allow');
});

it("does not stay under the library's own rate limit after the clock is set back", async () => {
  const { bot, discord } = await stage({ discord: { requestsPerSecond: Infinity } });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - DAYS_40);
  onTestFinished(() => clock.mockRestore());
  const post = () => bot.host.delivery.post({ channelId: discord.channel.id }, { content: 'Hello' }).catch(() => {});
  for (let count = 0; count < 60; count++) await post();
  // The request that meets the limit is lost, and the sweeper would repeat it.
  expect(discord.channel.messages).toHaveLength(59);
});

it.each([
  ['at a restart', ({ restart }) => restart({ downMs: -DAYS_40 })],
  ['while it runs', ({ clock, settle }) => ((clock.time -= DAYS_40), settle())],
])('leaves nothing further off than its length when a clock 40 days ahead is put right %s', async (_, putRight) => {
  const alarm = alarmFeature();
  const world = await stage({ features: [...features, alarm] });
  const { ash, clock, db, discord } = world;
  const board = await battleComputer(ash);
  const schedule = (key) =>
    world.bot.host.jobs.schedule(db, alarm.jobs[0], {
      key,
      guildId: discord.server.id,
      at: new Date(clock.time + 2 * MINUTE),
      payload: { channelId: discord.channel.id },
    });
  const share = () => claimShare(world.bot.host, { userId: ash.id, feature: 'plants', cooldownMs: MINUTE });

  await schedule('a: before');
  await world.restart({ downMs: DAYS_40 });
  await schedule('b: meanwhile');
  await schedule('c: failed');
  await db.job.updateMany({ where: { key: 'c: failed' }, data: { attempts: 1 } });
  await share();
  await putRight(world);

  const { deadline, remindAt } = await db.match.findFirstOrThrow();
  expect([deadline - clock.time, remindAt - clock.time]).toEqual([10 * MINUTE, 5 * MINUTE]);
  expect(board.text).toContain(`<t:${deadline / SECOND}:R>`);
  const jobs = await db.job.findMany({ orderBy: { key: 'asc' } });
  expect(jobs.map(({ dueAt }) => dueAt - clock.time)).toEqual([2 * MINUTE, 2 * MINUTE, 15 * SECOND]);
  expect([await share(), await share()]).toEqual([true, false]);
});
