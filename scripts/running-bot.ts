import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { LocalDiscord } from '../src/playground/index.ts';

export interface RunningCommand {
  pid: number;
  /** Resolves once the bot says that it is ready. */
  ready(): Promise<void>;
  /** Resolves with standard output, unless the exit code is not 0. */
  finished(): Promise<string>;
  stop(): Promise<string>;
}

/** Runs a `tallgrass` command against the local Discord, from `folder` so that no real `.env` is read. */
export function runTallgrass(
  [program = '', ...args]: string[],
  discord: LocalDiscord,
  folder: string,
  env: Record<string, string> = {},
): RunningCommand {
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('close', () => process.off('exit', kill));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const closed = once(child, 'close');

  const finished = async (): Promise<string> => {
    const [code] = await closed;
    if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${output}`);
    return output;
  };
  return {
    pid: child.pid ?? 0,
    finished,
    ready: () =>
      new Promise((resolve, reject) => {
        child.stdout.on('data', () => output.includes('is ready') && resolve());
        finished().catch(reject);
      }),
    stop() {
      child.kill('SIGTERM');
      return finished();
    },
  };
}
