import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { TALLGRASS_SCRIPT } from '../../harness/bot-process.ts';

/** Runs the built `tallgrass` command in a folder, with no setting but those given and no sprites. */
export function runTallgrass(folder, args, env = {}) {
  const child = spawn(process.execPath, [TALLGRASS_SCRIPT, ...args], {
    cwd: folder,
    env: { NO_COLOR: '1', SPRITE_URL: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
  const exit = once(child, 'close').then(([code]) => code);
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exit);
  onTestFinished(() => stop('SIGKILL'));

  const pageUrl = () =>
    new Promise<string>((found, fail) => {
      const look = () => {
        const url = /Open (http:\/\/127\.0\.0\.1:\d+) /.exec(output.stdout)?.[1];
        if (url) found(url);
      };
      child.stdout.on('data', look);
      look();
      void exit.then(() => fail(new Error(`It stopped: ${output.stderr}`)));
    });
  return { output, exit, stop, pageUrl };
}
