import { Command } from 'commander';
import { UsageError } from '../failure.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new UsageError('--port must be a whole number from 1 to 65535, or 0 for any free port.');
}

export const playgroundCommand = new Command('playground')
  .description('try the bot in a browser, with no Discord account')
  .option('--port <number>', "the page's port on 127.0.0.1 (default: 8151, or a free one if that is taken)", parsePort)
  .action(async ({ port }: { port?: number }) => {
    await (await import('../playground.ts')).servePlayground(port);
  });
