import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type BotProcess, launchBot } from '../../harness/bot-process.ts';
import { battleComputer, playToEnd } from '../../harness/games/classic.ts';
import { playFlatOut } from '../clicks/crowd.ts';
import { megabytes, patientDiscord, report, reportAgainst, scratchFolder } from './gauges.ts';

const RESTARTS = 7;
const READY_LIMIT_S = 2;
const IDLE_MS = 10_000;
const IDLE_LIMIT_MB = 200;

export async function measureServer(serverUrl: string): Promise<void> {
  const admin = new pg.Client(serverUrl);
  const name = `tallgrass_footprint_${process.pid}`;
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  try {
    await measure(Object.assign(new URL(serverUrl), { pathname: name }).href);
  } finally {
    await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await admin.end();
  }
}

async function measure(databaseUrl: string): Promise<void> {
  console.log('On a Postgres server');
  const discord = await patientDiscord();
  const dataDir = scratchFolder();
  const start = async (): Promise<{ bot: BotProcess; seconds: number }> => {
    const began = performance.now();
    const bot = launchBot(discord, { dataDir, databaseUrl });
    await bot.ready();
    return { bot, seconds: Math.round((performance.now() - began) / 10) / 100 };
  };

  let { bot, seconds } = await start();
  reportAgainst('Ready, on an empty database', seconds, READY_LIMIT_S, 's');
  const times = [];
  while (times.length < RESTARTS) {
    await bot.stop();
    ({ bot, seconds } = await start());
    times.push(seconds);
  }
  times.sort((a, b) => a - b);
  reportAgainst(
    `Ready, the median of restarts from ${times[0]} to ${times.at(-1)} s`,
    times[RESTARTS >> 1] ?? NaN,
    READY_LIMIT_S,
    's',
  );

  const idle = async (what: string): Promise<void> => {
    await sleep(IDLE_MS);
    reportAgainst(what, megabytes(bot.pid, 'VmRSS'), IDLE_LIMIT_MB);
  };
  await idle('Idle');
  const ash = discord.member('Ash');
  await playToEnd(await battleComputer(ash), [ash]);
  await idle('Idle, after a battle');
  await playFlatOut(discord);
  report('The peak, with each game flat out', `${megabytes(bot.pid, 'VmHWM')} MB`);
  await bot.stop();
  await discord.close();
}
