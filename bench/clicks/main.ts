// Times clicks through the built bot, discord.js and the local Discord. docs/scaling.md has the method and the figures.
// Name parts to run only those: rate, latency, embedded, stored.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { type BotProcess, launchBot } from '../../harness/bot-process.ts';
import { type GameName, GAMES } from '../../harness/player.ts';
import { startCluster } from '../../harness/postgres.ts';
import { LocalDiscord } from '../../src/playground/index.ts';
import { Crowd } from './crowd.ts';
import { storeLiveMatches } from './stored-matches.ts';
import { keepTournamentRunning } from './tournament.ts';

const BASELINE = [process.execPath, fileURLToPath(new URL('baseline-bot.js', import.meta.url))];
/** V8 takes about this long under load to finish optimising the path of a click. */
const WARM_UP_SECONDS = 20;
const LOAD = { perSecond: 100, seconds: 15 };

const cluster = await startCluster();

interface Running {
  discord: LocalDiscord;
  bot: BotProcess;
  warmCrowd: (game: GameName, seconds?: number) => Promise<Crowd>;
}

async function withBot(
  how: { embedded?: boolean; command?: string[] },
  work: (running: Running) => Promise<void>,
): Promise<void> {
  const discord = await LocalDiscord.start({ requestsPerSecond: Infinity, keepRequests: 0, timeoutMs: 60_000 });
  const dataDir = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const bot = launchBot(discord, { dataDir, databaseUrl: how.embedded ? undefined : cluster.url }, how);
  const warmCrowd = async (game: GameName, seconds = WARM_UP_SECONDS): Promise<Crowd> => {
    const crowd = new Crowd(discord, game);
    await crowd.rate(seconds);
    return crowd;
  };
  try {
    await bot.ready();
    await work({ discord, bot, warmCrowd });
  } finally {
    await bot.kill('SIGTERM');
    await discord.close();
    await rm(dataDir, { recursive: true });
  }
}

async function reportLatency(label: string, crowd: Crowd): Promise<number> {
  const { median, p99 } = await crowd.latency(LOAD.perSecond, LOAD.seconds);
  console.log(
    `  ${label}: median ${median.toFixed(1)} ms, p99 ${p99.toFixed(0)} ms${p99 < 100 ? '' : ' (target: under 100)'}`,
  );
  return median;
}

async function everyGame({ warmCrowd }: Running): Promise<void> {
  for (const game of GAMES) {
    const crowd = await warmCrowd(game, game === GAMES[0] ? undefined : 8);
    await reportLatency(`${game}, ${(await crowd.rate(3)).toFixed(0)} a second at most`, crowd);
  }
}

const PARTS: Record<string, () => Promise<void>> = {
  rate: () =>
    withBot({ command: BASELINE }, (bare) =>
      withBot({}, async (ours) => {
        console.log(
          'Classic clicks a second on a Postgres server, in alternating rounds (target: half the baseline or more)',
        );
        const [baseline, classic] = [await bare.warmCrowd('classic'), await ours.warmCrowd('classic')];
        const ratios = [];
        for (let round = 1; round <= 5; round++) {
          const [least, rate] = [await baseline.rate(4), await classic.rate(4)];
          console.log(`  Tallgrass ${rate.toFixed(0)}, baseline ${least.toFixed(0)}: ${(rate / least).toFixed(2)}`);
          ratios.push(rate / least);
        }
        console.log(`  median: ${ratios.toSorted((a, b) => a - b)[2]?.toFixed(2)}`);
      }),
    ),

  latency: () =>
    withBot({}, async (running) => {
      console.log(`${LOAD.perSecond} clicks a second on a Postgres server`);
      await everyGame(running);
      const crowd = await running.warmCrowd('classic', 4);
      const stop = keepTournamentRunning(running.discord);
      await reportLatency('classic, while a tournament runs', crowd).finally(stop);
    }),

  embedded: () =>
    withBot({ embedded: true }, async (running) => {
      console.log(`${LOAD.perSecond} clicks a second on the embedded database`);
      await everyGame(running);
    }),

  stored: () =>
    withBot({}, async ({ bot, warmCrowd }) => {
      console.log(`${LOAD.perSecond} classic clicks a second, by live matches stored (target: a median within 1.3×)`);
      const crowd = await warmCrowd('classic');
      const client = new pg.Client(cluster.url);
      await client.connect();
      const medians = [];
      for (const count of [10_000, 100_000]) {
        await storeLiveMatches(client, count);
        await crowd.latency(LOAD.perSecond, 5);
        medians.push(await reportLatency(String(count), crowd));
        const residentKb = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(bot.pid)]));
        console.log(`    the bot's resident memory: ${(residentKb / 1024).toFixed(0)} MB`);
      }
      console.log(`  ratio of medians: ${((medians[1] ?? NaN) / (medians[0] ?? NaN)).toFixed(2)}`);
      await client.end();
    }),
};

try {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    if (!PARTS[name]) throw new Error(`There is no part called ${name}. Try ${Object.keys(PARTS).join(', ')}.`);
    await PARTS[name]();
  }
} finally {
  await cluster.remove();
}
