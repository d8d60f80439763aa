import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { runTallgrass } from '../../scripts/running-bot.ts';
import { battleComputer, playToEnd } from '../../test/support/classic.ts';
import { cpuSeconds, megabytes, patientDiscord, report, reportAgainst, scratchFolder, TALLGRASS } from './gauges.ts';

const STARTS = 3;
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
  const folder = scratchFolder();
  for (let start = 1; start <= STARTS; start++) {
    const began = performance.now();
    const bot = runTallgrass([...TALLGRASS, 'start'], discord, folder, { DATABASE_URL: databaseUrl });
    await bot.ready();
    const seconds = ((performance.now() - began) / 1000).toFixed(2);
    report(
      start === 1 ? 'Ready, on an empty database' : 'Ready, on a restart',
      `${seconds} s (${cpuSeconds(bot.pid)} s of CPU)`,
    );

    if (start === STARTS) {
      await sleep(IDLE_MS);
      reportAgainst('Idle', megabytes(bot.pid, 'VmRSS'), IDLE_LIMIT_MB);
      const ash = discord.member('Ash');
      await playToEnd(await battleComputer(ash), [ash]);
      await sleep(IDLE_MS);
      reportAgainst('Idle, after a battle', megabytes(bot.pid, 'VmRSS'), IDLE_LIMIT_MB);
    }
    await bot.stop();
  }
  await discord.close();
}
