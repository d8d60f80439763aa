import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startPlayground } from '../playground/stage.ts';
import { realTimeDiscord } from '../support/bot-process.ts';
import { newLocation, scratchFolder } from '../support/database.ts';
import { runTallgrass } from '../support/playground-process.ts';

const npmStart = JSON.parse(readFileSync('package.json', 'utf8')).scripts.start.split(' ').slice(2);

test("with no token, npm start gives the steps and a playground that leaves the real bot's settings alone", async () => {
  const folder = await scratchFolder();
  await rename((await newLocation({ embedded: true })).dataDir, join(folder, 'playground'));
  const socketFolder = encodeURIComponent(join(folder, 'no-server'));
  writeFileSync(
    join(folder, '.env'),
    `DISCORD_TOKEN=\nDATA_DIR=.\nDATABASE_URL=postgresql://bot@/real?host=${socketFolder}`,
  );
  const run = runTallgrass(folder, npmStart, {
    SHARD_COUNT: '4',
    SHARD_IDS: '3',
    DISCORD_GUILD_ID: '123456789012345678',
  });
  const url = await run.pageUrl();
  expect(run.output.stdout).toMatch(/Reset Token[^]*THIS IS NOT DISCORD[^]*ssh -N -L \d+:127\.0\.0\.1:\d+/);
  expect(await (await fetch(url)).text()).toContain('Tallgrass playground');

  const body = JSON.stringify({ kind: 'command', path: 'battle start', values: {} });
  expect(await (await fetch(`${url}/actions`, { method: 'POST', headers: { origin: url }, body })).json()).toEqual({});
  expect(await run.stop()).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['.env', 'playground']);
  expect(readFileSync(join(folder, 'playground/messages.json'), 'utf8')).toContain('Ash vs Gary');
});

test.each([
  ['tallgrass start', ['start'], {}],
  ['npm start in production', npmStart, { NODE_ENV: 'production' }],
])('with no token, %s is an error', async (_, args, env) => {
  const folder = await scratchFolder();
  const run = runTallgrass(folder, args, env);
  expect(await run.exit).toBe(1);
  expect(run.output.stderr).toMatch(/^error: DISCORD_TOKEN is not set.*\n$/);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('a port that is taken, or is no port, gets one line', async () => {
  const { url, folder } = await startPlayground();
  for (const [port, cause] of [
    [new URL(url).port, /^error: Port \d+ is in use\. Choose another with --port\.$/m],
    ['70000', /^error: --port must be/],
  ]) {
    const run = runTallgrass(folder, ['playground', '--port', port]);
    expect(await run.exit).toBe(1);
    expect(run.output.stderr).toMatch(cause);
  }
});

test("npm start's command takes --port for the playground, and says that the real bot has none", async () => {
  const folder = await scratchFolder();
  const spare = createServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const port = String(spare.address().port);
  await once(spare.close(), 'close');
  expect(await runTallgrass(folder, [...npmStart, '--port', port]).pageUrl()).toBe(`http://127.0.0.1:${port}`);

  const { token, apiUrl } = await realTimeDiscord();
  const real = runTallgrass(folder, [...npmStart, '--port', port], { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl });
  expect([await real.exit, real.output.stderr]).toEqual([1, expect.stringContaining('--port is for the playground')]);
});
