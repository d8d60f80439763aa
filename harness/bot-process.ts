import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { LocalDiscord } from '../src/playground/index.ts';
import type { StoreLocation } from '../src/store/store.ts';
import { HOUR, MINUTE, stoppedClock } from './clock.ts';

export interface Output {
  stdout: string;
  stderr: string;
}

export interface BotProcess {
  child: ChildProcess;
  pid: number;
  output: Output;
  exited: Promise<Output & { code: number | null; signal: string | null }>;
  /** Resolves once it has logged in, and rejects if it exits first. */
  ready(): Promise<void>;
  /** Resolves with standard output once it has exited, unless its code is not 0. */
  finished(): Promise<string>;
  /** Sends SIGTERM, then waits as {@link finished} does. */
  stop(): Promise<string>;
  kill(signal?: NodeJS.Signals): BotProcess['exited'];
}

export const TALLGRASS_SCRIPT = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
export const TALLGRASS = [process.execPath, TALLGRASS_SCRIPT];
export const TALLGRASS_START = [...TALLGRASS, 'start'];

const running = new Set<ChildProcess>();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Runs the built bot, or another command, against a local Discord. It runs in its data folder, so no real `.env` is read. */
export function launchBot(
  discord: LocalDiscord,
  { dataDir, databaseUrl = '' }: StoreLocation,
  { command = TALLGRASS_START, env = {} }: { command?: string[]; env?: Record<string, string> } = {},
): BotProcess {
  const [program = '', ...args] = command;
  const child = spawn(program, args, {
    cwd: dataDir,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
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
  running.add(child.once('close', () => running.delete(child)));
  const output = { stdout: '', stderr: '' };
  child.stdout?.on('data', (chunk) => (output.stdout += chunk));
  child.stderr?.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));

  return {
    child,
    pid: child.pid ?? 0,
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
    async finished() {
      const { code, stdout, stderr } = await exited;
      if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${stderr}`);
      return stdout;
    },
    stop() {
      child.kill('SIGTERM');
      return this.finished();
    },
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}

/** A local Discord whose clock is stopped ahead of the bot's, so that a busy machine misses none of its deadlines. */
export function discordWithoutDeadlines(): Promise<LocalDiscord> {
  const { now } = stoppedClock(Date.now() + HOUR);
  return LocalDiscord.start({ now, timeoutMs: 5 * MINUTE, requestsPerSecond: Infinity, keepRequests: 0 });
}
