import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { LocalDiscord } from '../../src/playground/index.ts';
import type { StoreLocation } from '../../src/store/open-store.ts';

export interface Output {
  stdout: string;
  stderr: string;
}

export interface BotProcess {
  child: ChildProcess;
  output: Output;
  exited: Promise<Output & { code: number | null; signal: string | null }>;
  /** Resolves once it has logged in, and rejects if it exits first. */
  ready(): Promise<void>;
  kill(signal?: NodeJS.Signals): BotProcess['exited'];
}

export const TALLGRASS_START = [fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url)), 'start'];

/** Runs the built bot against a local Discord, from its data folder so that no real `.env` is read. */
export function launchBot(
  discord: LocalDiscord,
  { dataDir, databaseUrl = '' }: StoreLocation,
  {
    command = TALLGRASS_START,
    env = {},
    execArgv = [],
  }: { command?: string[]; env?: Record<string, string>; execArgv?: string[] } = {},
): BotProcess {
  const [script = '', ...args] = command;
  const child = fork(script, args, {
    cwd: dataDir,
    execArgv,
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
  child.stdout?.on('data', (chunk) => (output.stdout += chunk));
  child.stderr?.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));

  return {
    child,
    output,
    exited,
    ready: () =>
      new Promise((resolve, reject) => {
        const check = (): void => {
          if (!output.stdout.includes('is ready')) return;
          child.stdout?.off('data', check);
          resolve();
        };
        child.stdout?.on('data', check);
        check();
        void exited.then(() => reject(new Error(`The bot exited before it was ready:\n${output.stderr}`)));
      }),
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
