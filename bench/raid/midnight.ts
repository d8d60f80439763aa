// A thousand servers whose week ends at the same midnight, while members click on another.
import { DAY, MINUTE, stoppedClock } from '../../harness/clock.ts';
import { driver as classic } from '../../harness/games/classic.ts';
import { chooseFirst } from '../../harness/games/gen1.ts';
import { beginTry } from '../../harness/games/raid.ts';
import { runFor } from '../../harness/moved-clock.ts';
import { Crowd } from '../crowd.ts';
import { withBot, type World } from '../in-process.ts';
import { report } from '../report.ts';

const MIDNIGHT = Date.UTC(2026, 0, 12);
const CLICKS_A_SECOND = 30;
const SECONDS = 45;

/** Each has the feed and the raid's post, and a try left unfinished, which is the most that a midnight has to do. */
async function addServer({ discord, bot }: World, number: number): Promise<void> {
  const server = discord.addServer();
  await bot.host.servers.change(server.id, { picturesOff: true });
  const admin = discord.member(`admin ${number}`, server.channel, { permissions: ['ManageGuild'] });
  const { message } = await admin.command('admin setup', { channel: server.channel });
  await admin.select(message!, ['feed', 'raid'], { menu: /What I post/ });
  await chooseFirst(admin, await beginTry(admin), {});
}

export function measureMidnight(servers: number): Promise<void> {
  const clock = stoppedClock(MIDNIGHT - 30 * MINUTE);
  return withBot({ clock, sweepEveryMs: 2000, picturesOff: true }, async (world) => {
    const { discord, db } = world;
    for (let number = 0; number < servers; number++) await addServer(world, number);
    await runFor(world, 29 * MINUTE);
    const crowd = new Crowd(discord, classic);
    await crowd.rate(5);

    /** The clock runs from this time while the crowd clicks. */
    async function p99From(time: number): Promise<number> {
      const offset = time - Date.now();
      const ticking = setInterval(() => (clock.time = Date.now() + offset), 20);
      await db.heartbeat.updateMany({ data: { beatAt: new Date((clock.time = time)) } });
      return (await crowd.latency(CLICKS_A_SECOND, SECONDS).finally(() => clearInterval(ticking))).p99;
    }
    const posting = {
      kind: { in: ['raid.end', 'raid.announce', 'feed.morning'] },
      dueAt: { lt: new Date(MIDNIGHT + DAY) },
    };
    const minutes = (await db.job.findMany({ where: posting })).map(({ dueAt }) =>
      Math.floor(dueAt.getTime() / MINUTE),
    );
    const busiest = Math.max(...minutes.map((minute) => minutes.filter((each) => each === minute).length));

    console.log(`${servers} servers, and ${CLICKS_A_SECOND} classic clicks a second on another`);
    const before = await p99From(clock.time);
    report('p99 just before midnight', before, 'ms');
    report('p99 just after, against that', (await p99From(MIDNIGHT)) / before, '×', { atMost: 1.5 });
    report('Jobs that post on that Monday', minutes.length);
    report('Those in the busiest minute', (100 * busiest) / minutes.length, '%', { atMost: 2 });
  });
}
