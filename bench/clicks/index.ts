// Times clicks through the built bot, discord.js and the local Discord. docs/developing/benchmarks.md has the method and the figures.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import pg from 'pg';
import { type BotProcess, launchBot } from '../../harness/bot-process.ts';
import { type Driver, SOLO_DRIVERS } from '../../harness/drivers.ts';
import { driver as classic } from '../../harness/games/classic.ts';
import { positiveNumber } from '../../harness/options.ts';
import { createDatabase, startCluster } from '../../harness/postgres.ts';
import { serveSprites } from '../../harness/sprite-server.ts';
import { tracedTallgrass } from '../../harness/strace.ts';
import { temporaryFolder } from '../../harness/temporary-folder.ts';
import { LEFT_OUT } from '../../src/host/pictures/pictures.ts';
import { LocalDiscord } from '../../src/playground/index.ts';
import { numeral } from '../../src/text/format.ts';
import { Crowd } from '../crowd.ts';
import { median, report } from '../report.ts';
import { keepTournamentRunning, storeLiveMatches } from './background-load.ts';

const BASELINE = [process.execPath, fileURLToPath(new URL('baseline-bot.js', import.meta.url))];
/** V8 takes about this long under load to finish optimising the path of a game's clicks. */
const WARM_UP_SECONDS = 20;
const LOAD = { perSecond: 100, seconds: 15 };
const PICTURED_A_SECOND = 50;
const SLOW_SYNC_MS = 10;
const EMBEDDED_P99_MS = 250;

interface Setup {
  /** Absent for the embedded database. */
  databaseUrl?: string;
  /** Another bot than ours. */
  command?: string[];
  env?: Record<string, string>;
  /** Multiplies every duration, and the number of matches stored. */
  scale: number;
}

interface Running {
  discord: LocalDiscord;
  bot: BotProcess;
  warmCrowd: (driver: Driver, seconds?: number) => Promise<Crowd>;
}

async function withBot(
  { databaseUrl, command, env, scale }: Setup,
  work: (running: Running) => Promise<void>,
): Promise<void> {
  const discord = await LocalDiscord.start({ requestsPerSecond: Infinity, keepRequests: 0, timeoutMs: 60_000 });
  const bot = launchBot(discord, { dataDir: temporaryFolder(), databaseUrl }, { command, env });
  const warmCrowd = async (driver: Driver, seconds = WARM_UP_SECONDS): Promise<Crowd> => {
    const crowd = new Crowd(discord, driver);
    await crowd.rate(seconds * scale);
    return crowd;
  };
  try {
    await bot.ready();
    await work({ discord, bot, warmCrowd });
  } finally {
    await bot.kill('SIGTERM');
    await discord.close();
  }
}

/** Returns the median. */
async function reportLatency(label: string, crowd: Crowd, scale: number, targetMs = 100): Promise<number> {
  const latency = await crowd.latency(LOAD.perSecond, LOAD.seconds * scale);
  report(`${label}: median`, latency.median, 'ms');
  report(`${label}: p99`, latency.p99, 'ms', { under: targetMs, advisory: true });
  return latency.median;
}

async function reportEveryGame({ warmCrowd }: Running, scale: number, targetMs?: number): Promise<void> {
  for (const driver of SOLO_DRIVERS) {
    const crowd = await warmCrowd(driver);
    report(`${driver.name}: most clicks a second`, Math.round(await crowd.rate(3 * scale)));
    await reportLatency(driver.name, crowd, scale, targetMs);
  }
}

async function switchPicturesOff({ discord }: Running): Promise<void> {
  const admin = discord.member('Admin', discord.channel, { permissions: ['ManageGuild'] });
  await admin.select((await admin.command('admin settings')).message!, ['off'], { menu: /Pictures/ });
}

/** Returns the median of five rounds. */
async function reportRatios(baseline: Crowd, ours: Crowd, scale: number): Promise<number> {
  const ratios = [];
  for (let round = 1; round <= 5; round++) {
    const baselineRate = await baseline.rate(4 * scale);
    const ourRate = await ours.rate(4 * scale);
    report(`Tallgrass ${ourRate.toFixed(0)}, baseline ${baselineRate.toFixed(0)}`, ourRate / baselineRate);
    ratios.push(ourRate / baselineRate);
  }
  return median(ratios);
}

/** Only the bot knows which screens had a picture to show, so those that went without are counted in its log. */
async function reportPictured({ bot, warmCrowd }: Running, scale: number): Promise<void> {
  const leftOut = (): number => bot.output.stdout.split(LEFT_OUT).length - 1;
  for (const driver of SOLO_DRIVERS) {
    const crowd = await warmCrowd(driver);
    for (const perSecond of [PICTURED_A_SECOND, LOAD.perSecond]) {
      const label = `${driver.name}, ${perSecond} a second`;
      // The bot throttles pictures by the last second's requests.
      await sleep(1000);
      const before = { pictured: crowd.pictured, leftOut: leftOut() };
      const { p99 } = await crowd.latency(perSecond, LOAD.seconds * scale);
      const pictured = crowd.pictured - before.pictured;
      const wanted = pictured + leftOut() - before.leftOut;
      const target = perSecond === PICTURED_A_SECOND ? { atLeast: 95, advisory: true } : {};
      if (wanted > 0) report(`${label}: pictured, of ${wanted}`, (100 * pictured) / wanted, '%', target);
      report(`${label}: p99`, p99, 'ms', { under: 100, advisory: true });
    }
  }
}

/** Classic clicks a second with pictures off, against those of another build. The rounds are short, so that both meet the same noise. */
async function compareWith(folder: string, clusterUrl: string, scale: number): Promise<void> {
  const command = [process.execPath, join(resolve(folder), 'dist/cli/main.js'), 'start'];
  const databaseUrl = (name: string): Promise<string> => createDatabase(clusterUrl, name);
  await withBot({ databaseUrl: await databaseUrl('theirs'), scale, command }, async (theirs) =>
    withBot({ databaseUrl: await databaseUrl('ours'), scale }, async (ours) => {
      for (const running of [theirs, ours]) await switchPicturesOff(running);
      const crowds = [await theirs.warmCrowd(classic), await ours.warmCrowd(classic)] as const;
      const ratios = [];
      for (let round = 0; round < 31; round++) {
        const rates = [0, 0];
        for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) rates[side] = await crowds[side].rate(scale);
        ratios.push(rates[1] / rates[0]);
      }
      const sorted = ratios.toSorted((a, b) => a - b);
      report('Our clicks a second against theirs: lower quartile', sorted[7]);
      report('Median', median(ratios));
      report('Upper quartile', sorted[23]);
    }),
  );
}

const PARTS: Record<string, (setup: Setup) => Promise<void>> = {
  rate: (setup) =>
    withBot({ ...setup, command: BASELINE }, (baseline) =>
      withBot(setup, async (ours) => {
        console.log('Classic clicks a second on a Postgres server, in alternating rounds');
        const [baselineCrowd, ourCrowd] = [await baseline.warmCrowd(classic), await ours.warmCrowd(classic)];
        const withPictures = await reportRatios(baselineCrowd, ourCrowd, setup.scale);
        report('Median ratio, with pictures on', withPictures);
        await switchPicturesOff(ours);
        const without = await reportRatios(baselineCrowd, ourCrowd, setup.scale);
        report('Median ratio, with pictures off', without, '', { atLeast: 0.55, advisory: true });
      }),
    ),

  latency: (setup) =>
    withBot(setup, async (running) => {
      console.log(`${LOAD.perSecond} clicks a second on a Postgres server`);
      await reportEveryGame(running, setup.scale);
      const crowd = await running.warmCrowd(classic, 4);
      const stop = keepTournamentRunning(running.discord);
      await reportLatency('classic, while a tournament runs', crowd, setup.scale).finally(stop);
    }),

  async pictured(setup) {
    console.log('Turns that have their picture, with sprites, on a Postgres server');
    const sprites = await serveSprites();
    const env = { LOG_LEVEL: 'debug', SPRITE_URL: sprites.template };
    await withBot({ ...setup, env }, (running) => reportPictured(running, setup.scale)).finally(() => sprites.close());
  },

  embedded: ({ scale }) =>
    withBot({ scale }, async (running) => {
      console.log(`${LOAD.perSecond} clicks a second on the embedded database`);
      await reportEveryGame(running, scale, EMBEDDED_P99_MS);
    }),

  async 'slow-disk'({ scale }) {
    const file = join(temporaryFolder(), 'syncs');
    const command = tracedTallgrass({ file, syncDelayMs: SLOW_SYNC_MS }, 'start');
    await withBot({ scale, command }, async (running) => {
      console.log(
        `${LOAD.perSecond} clicks a second on the embedded database, with ${SLOW_SYNC_MS} ms added to every sync`,
      );
      await reportEveryGame(running, scale, EMBEDDED_P99_MS);
      const crowd = await running.warmCrowd(classic, 4);
      running.bot.child.kill('SIGUSR2');
      await reportLatency('classic, during a vacuum and a checkpoint', crowd, scale, EMBEDDED_P99_MS);
    });
    report('Syncs that were slowed', readFileSync(file, 'utf8').split('(DELAYED)').length - 1, '', { atLeast: 1 });
  },

  stored: ({ databaseUrl, scale }) =>
    withBot({ databaseUrl, scale }, async ({ bot, warmCrowd }) => {
      console.log(`${LOAD.perSecond} classic clicks a second, by live matches stored`);
      const crowd = await warmCrowd(classic);
      const client = new pg.Client(databaseUrl);
      await client.connect();
      const medianWith = async (count: number): Promise<number> => {
        const label = numeral(count);
        await storeLiveMatches(client, count);
        await crowd.latency(LOAD.perSecond, 5 * scale);
        const medianMs = await reportLatency(label, crowd, scale);
        const residentKb = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(bot.pid)]));
        report(`${label}: the bot's resident memory`, Math.round(residentKb / 1024), 'MB');
        return medianMs;
      };
      const few = await medianWith(Math.ceil(10_000 * scale));
      const many = await medianWith(Math.ceil(100_000 * scale));
      report('Ratio of medians', many / few, '', { atMost: 1.3, advisory: true });
      await client.end();
    }),
};

export const command = new Command()
  .addArgument(new Argument('[parts...]', 'run only these').choices(Object.keys(PARTS)))
  .option('--scale <factor>', 'multiplies every duration, and the number of matches stored', positiveNumber, 1)
  .option('--against <folder>', 'compare the click rate with that of a built checkout, instead of running any part')
  .action(async (parts: string[], { scale, against }: { scale: number; against?: string }) => {
    const cluster = await startCluster();
    try {
      if (against) return await compareWith(against, cluster.url, scale);
      for (const name of new Set(parts.length > 0 ? parts : Object.keys(PARTS))) {
        // In a shared database, one part's abandoned battles would time out during the next, and be counted in it.
        await PARTS[name]!({ databaseUrl: await createDatabase(cluster.url, name.replace('-', '_')), scale });
      }
    } finally {
      await cluster.remove();
    }
  });
