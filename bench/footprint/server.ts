import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BotProcess, discordWithoutDeadlines, launchBot } from '../../harness/bot-process.ts';
import { battleComputer, playToEnd } from '../../harness/games/classic.ts';
import { createDatabase, dropDatabases } from '../../harness/postgres.ts';
import { temporaryFolder } from '../../harness/temporary-folder.ts';
import { playFlatOut } from '../crowd.ts';
import { median, report } from '../report.ts';
import { megabytes } from './process-usage.ts';

const RESTARTS = 7;
const READY_TARGET = { under: 2 };
const IDLE_MS = 10_000;
const IDLE_TARGET = { under: 200 };

export async function measureServer(serverUrl: string, scale: number): Promise<void> {
  const name = `tallgrass_footprint_${randomBytes(4).toString('hex')}`;
  const databaseUrl = await createDatabase(serverUrl, name);
  await measure(databaseUrl, scale).finally(() => dropDatabases(serverUrl, name));
}

async function measure(databaseUrl: string, scale: number): Promise<void> {
  console.log('On a Postgres server');
  const discord = await discordWithoutDeadlines();
  const dataDir = temporaryFolder();
  const start = async (): Promise<{ bot: BotProcess; seconds: number }> => {
    const began = performance.now();
    const bot = launchBot(discord, { dataDir, databaseUrl });
    await bot.ready();
    return { bot, seconds: Math.round((performance.now() - began) / 10) / 100 };
  };

  let { bot, seconds } = await start();
  report('Ready, on an empty database', seconds, 's', READY_TARGET);
  const times = [];
  while (times.length < RESTARTS) {
    await bot.stop();
    ({ bot, seconds } = await start());
    times.push(seconds);
  }
  const range = `${Math.min(...times)} to ${Math.max(...times)} s`;
  report(`Ready, the median of restarts from ${range}`, median(times), 's', READY_TARGET);

  const idle = async (what: string): Promise<void> => {
    await sleep(IDLE_MS);
    report(what, megabytes(bot.pid, 'VmRSS'), 'MB', IDLE_TARGET);
  };
  await idle('Idle');
  const ash = discord.member('Ash');
  await playToEnd(await battleComputer(ash), [ash]);
  await idle('Idle, after a battle');
  await playFlatOut(discord, scale);
  report('The peak, with each game flat out', megabytes(bot.pid, 'VmHWM'), 'MB');
  await bot.stop();
  await discord.close();
}
