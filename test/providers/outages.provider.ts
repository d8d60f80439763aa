import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { battleComputer, playToEnd, takeTurn } from '../../harness/games/classic.ts';
import { freePort, serverUser, unprivileged } from '../../harness/postgres.ts';
import { mountSmallDisk } from '../../harness/small-disk.ts';
import { checkBackup } from '../../src/store/backup/read.ts';
import { launch, TALLGRASS } from '../support/bot-process.ts';
import { scratchFolder } from '../support/database.ts';
import { expectCleanStop, expectRefusal, install, newAccount, sql, useCluster } from './provider.ts';

const cluster = useCluster();
const SOON = { timeout: 30_000 };

/** Takes a running bot through an outage in mid-battle, then restores the backup that was made during it. */
async function expectToOutlast(url, { begin, end, finding }) {
  const { discord, run, start, file, health } = await install(url);
  const bot = await start();
  const ash = discord.member('Ash');
  const board = await battleComputer(ash);
  await expect.poll(health, SOON).toBe(200);

  await begin();
  await expect.poll(health, SOON).toBe(503);
  expect(await run('doctor').exited).toMatchObject({ code: 1, stdout: expect.stringMatching(finding) });
  await run('backup', file).finished();
  await expectRefusal(url, finding);

  await end();
  await expect.poll(health, SOON).toBe(200);
  const saved = board.copy();
  await playToEnd(board, [ash]);
  await bot.stop();

  await run('restore', '--force', file).finished();
  const restored = await start();
  expect((await takeTurn(ash, saved)).text).toContain('Ash is attacking');
  await expectCleanStop(restored);
}

describe('a server', () => {
  it('that turns read-only is reported, and is played on again once it recovers', async () => {
    const { url, name } = await newAccount(cluster);
    const setReadOnly = (value) =>
      sql(cluster.url, `ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`);
    await expectToOutlast(url, {
      // As providers do it: the setting reaches only new connections, so they end the others, but only on the way in.
      begin: () =>
        setReadOnly('on').then(() =>
          sql(cluster.url, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`),
        ),
      end: () => setReadOnly('off'),
      finding: /The database is read-only. Point/,
    });
  });

  it('whose disk fills is reported, and is played on again once there is room', async () => {
    const folder = join(cluster.folder, 'disk');
    await unprivileged('mkdir', folder);
    const disk = await mountSmallDisk(folder, 24, serverUser());
    onTestFinished(() => disk.remove());
    await sql(cluster.url, `CREATE TABLESPACE small LOCATION '${disk.path}'`);
    const { url, name } = await newAccount(cluster, { database: 'TABLESPACE small' });
    onTestFinished(() => sql(cluster.url, `DROP DATABASE ${name} WITH (FORCE)`));
    // Postgres takes no new connection if it has to rewrite its catalogue cache on a full disk. Autovacuum would
    // outdate that cache at any moment, and a connection just before the disk fills brings it up to date.
    await sql(cluster.url, 'ALTER SYSTEM SET autovacuum = off');
    await sql(cluster.url, 'SELECT pg_reload_conf()');
    const begin = () => sql(url, 'SELECT 1').then(() => disk.fill());
    await expectToOutlast(url, { begin, end: disk.free, finding: /disk is full. Free some space/ });
  });
});

it('reports the full disk of an embedded database, and backs it up to another', async () => {
  const { discord, file } = await install();
  const [dataDir, port] = [await scratchFolder(), await freePort()];
  const disk = await mountSmallDisk(dataDir, 48);
  onTestFinished(() => disk.remove());
  const env = { HEALTH_PORT: String(port), BACKUP_DIR: await scratchFolder() };
  const run = (...args) => launch([...disk.enter, ...TALLGRASS, ...args], discord, { dataDir }, env);
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
  const bot = run('start');
  await bot.ready();
  const ash = discord.member('Ash');
  const board = await battleComputer(ash);
  await expect.poll(() => bot.output.stdout, SOON).toContain('Saved the daily backup');

  await disk.fill();
  expect(await health()).toBe(503);
  expect((await run('doctor').exited).stdout).toMatch(/problem +Writes +The database's disk is full/);
  await run('backup', file).finished();
  expect((await checkBackup(file)).rows).toBeGreaterThan(0);

  await disk.free();
  await expect.poll(health, SOON).toBe(200);
  await playToEnd(board, [ash]);
  await bot.stop();
});
