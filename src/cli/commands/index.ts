import type { Command } from 'commander';
import { backupCommand } from './backup.ts';
import { doctorCommand } from './doctor.ts';
import { playgroundCommand } from './playground.ts';
import { restoreCommand } from './restore.ts';
import { safariOddsCommand } from './safari-odds.ts';
import { startCommand } from './start.ts';

/** Each command loads its work with `import()` when it runs, so that none pays for another's libraries. */
export const commands: Command[] = [
  startCommand,
  playgroundCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  safariOddsCommand,
];
