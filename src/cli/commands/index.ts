import type { Command } from 'commander';
import { startCommand } from './start.ts';

/** Each command loads its work with `import()` when it runs, so that none pays for another's libraries. */
export const commands: Command[] = [startCommand];
