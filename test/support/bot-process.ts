import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { LocalDiscord } from '../../src/playground/index.ts';

export const TALLGRASS_START = [resolve('dist/cli/main.js'), 'start'];
export const SEEDED_BOT = [resolve('test/support/seeded-bot.js')];

/** A local Discord on the real clock, closed when the test ends. */
export async function realTimeDiscord(options) {
  const discord = await LocalDiscord.start({ timeoutMs: 30_000, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** Runs the built bot against a local Discord, from its data folder so that no real `.env` is read. */
export function launch([script, ...args], discord, { dataDir, databaseUrl = '' }, env = {}) {
  const child = fork(script, args, {
    cwd: dataDir,
    execArgv: [],
    silent: true,
    env: {
      PATH: process.env.PATH,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl,
      SPRITE_URL: '',
      ...env,
    },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());

  const ready = () =>
    new Promise((done, fail) => {
      const check = () => output.stdout.includes('is ready') && done();
      child.stdout.on('data', check);
      check();
      void exited.then(() => fail(new Error(`The bot exited before it was ready:\n${output.stderr}`)));
    });
  return { child, output, exited, kill, ready };
}
