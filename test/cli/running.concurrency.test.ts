import { once } from 'node:events';
import { createServer } from 'node:net';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { battleComputer, takeTurn } from '../../harness/games/classic.ts';
import { freePort } from '../../harness/postgres.ts';
import { launch, realTimeDiscord, TALLGRASS_START } from '../support/bot-process.ts';
import { newLocation, onServer } from '../support/database.ts';

async function listening(host = '127.0.0.1', port = 0) {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server;
}

it('reports its health and metrics on loopback, and finishes the click in flight on SIGTERM', async () => {
  const port = await freePort();
  const discord = await realTimeDiscord();
  const bot = launch(TALLGRASS_START, discord, await newLocation(), { HEALTH_PORT: String(port) });
  await bot.ready();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () => get('/healthz').then(async (response) => [response.status, await response.json()]);

  const ash = discord.member('Ash');
  const board = await battleComputer(ash);
  expect(await health()).toEqual([200, { gateway: true, database: true }]);
  await expect
    .poll(() => get('/metrics').then((response) => response.text()))
    .toMatch(
      /_total\{outcome="answered"\} 3\n[^]*callback_seconds_count 3\n[^]*shards_ready 1\n[^]*live_matches\{game="classic"\} 1\n/,
    );
  // Another address can take the same port only if the bot is not listening on every address.
  if (process.platform === 'linux') await listening('127.0.0.2', port);

  discord.gateway.drop({ stayDown: true });
  await expect.poll(health).toEqual([503, { gateway: false, database: true }]);
  discord.gateway.restore();
  await expect.poll(health, { timeout: 60_000 }).toEqual([200, { gateway: true, database: true }]);

  const inFlight = discord.hold('callback', 'before');
  const turn = takeTurn(ash, board);
  await inFlight.reached;
  const exited = bot.kill('SIGTERM');
  await discord.waitFor(() => discord.gateway.connectedShards.length === 0);
  expect(bot.child.exitCode).toBeNull();
  inFlight.release();
  expect((await turn).text).toContain('Ash is attacking');
  expect((await exited).code).toBe(0);
});

it.runIf(onServer)('gives its metrics, and stops on SIGTERM, without waiting out a stalled server', async () => {
  const [port, location] = [await freePort(), await newLocation()];
  const bot = launch(TALLGRASS_START, await realTimeDiscord(), location, { HEALTH_PORT: String(port) });
  await bot.ready();
  const locker = new pg.Client(location.databaseUrl);
  onTestFinished(() => locker.end());
  await locker.connect();
  await locker.query('BEGIN; LOCK "Match"');

  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('shards_ready 1');
  const stalled = () => locker.query(`SELECT FROM pg_locks WHERE NOT granted AND relation = '"Match"'::regclass`);
  // The scrape's query and the sweeper's.
  await expect.poll(stalled).toMatchObject({ rowCount: 2 });
  expect(await bot.stop()).not.toContain('A sweep failed');
});

it('gives one line for a health port that is taken, before logging in', async () => {
  const discord = await realTimeDiscord();
  const { port } = (await listening()).address();
  const { code, stderr } = await launch(TALLGRASS_START, discord, await newLocation(), { HEALTH_PORT: String(port) })
    .exited;
  expect([code, stderr, discord.gateway.identifies]).toEqual([
    1,
    expect.stringMatching(/^error: .*EADDRINUSE.*HEALTH_PORT.*\n$/),
    0,
  ]);
});
