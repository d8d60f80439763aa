import type { Command } from 'commander';

/** Each command loads its work with `import()` when it runs, so that none pays for another's libraries. */
export const commands: Command[] = [];
