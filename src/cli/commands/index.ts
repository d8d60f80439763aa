import type { Command } from 'commander';
import { playgroundCommand } from './playground.ts';
import { safariOddsCommand } from './safari-odds.ts';
import { startCommand } from './start.ts';

/** Each command loads its work with `import()` when it runs, so that none pays for another's libraries. */
export const commands: Command[] = [startCommand, playgroundCommand, safariOddsCommand];
