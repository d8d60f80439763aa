import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { discordWithoutDeadlines } from '../../harness/bot-process.ts';
import { battleComputer, playToEnd } from '../../harness/games/classic.ts';
import { freePort, startCluster, withClient } from '../../harness/postgres.ts';
import { launch, TALLGRASS } from '../support/bot-process.ts';
import { scratchFolder } from '../support/database.ts';

export const sql = (url, text) => withClient(url, async (client) => (await client.query(text)).rows);

/** A Postgres server for this file's tests. */
export function useCluster() {
  const cluster = {};
  beforeAll(async () => {
    Object.assign(cluster, await startCluster());
    return () => cluster.remove();
  });
  return cluster;
}

/** A new database and a role of the same name, which is no superuser. `admin` is the superuser's way in. */
export async function newAccount(cluster, { role = '', database = '', isOwner = true } = {}) {
  const name = `games_${randomBytes(4).toString('hex')}`;
  await sql(cluster.url, `CREATE ROLE ${name} LOGIN ${role}`);
  await sql(cluster.url, `CREATE DATABASE ${name} ${isOwner ? `OWNER ${name}` : ''} ${database}`);
  const admin = Object.assign(new URL(cluster.url), { pathname: name }).href;
  return { name, admin, url: Object.assign(new URL(admin), { username: name }).href };
}

export async function schemasWithTables({ admin }) {
  const rows = await sql(admin, `SELECT schemaname FROM pg_tables WHERE tablename = 'Match' ORDER BY 1`);
  return rows.map(({ schemaname }) => schemaname);
}

/** The built `tallgrass` command, set to use this database and a local Discord. */
export async function install(databaseUrl) {
  const discord = await discordWithoutDeadlines();
  onTestFinished(() => discord.close());
  const location = { dataDir: await scratchFolder(), databaseUrl };
  const port = await freePort();
  const run = (...args) => launch([...TALLGRASS, ...args], discord, location, { HEALTH_PORT: String(port) });
  return {
    discord,
    run,
    file: join(location.dataDir, 'saved.jsonl.gz'),
    health: async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status,
    start: async () => {
      const bot = run('start');
      await bot.ready();
      return bot;
    },
  };
}

/** Stops the bot, and fails if it has logged an error or printed anything but its log. */
export async function expectCleanStop(bot) {
  const { code, stdout, stderr } = await bot.kill('SIGTERM');
  expect({ code, stderr, errors: stdout.match(/.*"level":[56]0.*/g) }).toEqual({ code: 0, stderr: '', errors: null });
}

/** Runs `doctor` and `backup` in mid-battle, wins it, restores the backup and wins it again. Returns what `doctor` said. */
export async function expectAllToWork(databaseUrl, whileRunning) {
  const { discord, run, start, file, health } = await install(databaseUrl);
  const bot = await start();
  const ash = discord.member('Ash');
  const board = await battleComputer(ash, { rival: 'Gary ✨' });
  const firstTurn = board.copy();
  const report = await run('doctor').finished();
  expect(await run('backup', file).finished()).toMatch(/^Saved [1-9]\d* rows/);
  await playToEnd(board, [ash]);
  await expect.poll(health, { timeout: 20_000 }).toBe(200);
  await whileRunning?.({ discord, run, file });
  await expectCleanStop(bot);

  expect(await run('restore', '--force', file).finished()).toMatch(/^Restored [1-9]\d* rows/);
  const restored = await start();
  await ash.click(firstTurn, 'Mega Drain');
  expect(board.text).not.toContain('wins!');
  await playToEnd(board, [ash]);
  expect(board.text).toContain('wins!');
  await expectCleanStop(restored);
  return report;
}

/** Fails unless a start is refused, before any login, in one line that matches. */
export async function expectRefusal(databaseUrl, line) {
  const { discord, run } = await install(databaseUrl);
  const { code, stderr } = await run('start').exited;
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
  expect([code, discord.gateway.identifies]).toEqual([1, 0]);
}
