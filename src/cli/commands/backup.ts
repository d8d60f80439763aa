import { Command } from 'commander';

export const backupCommand = new Command('backup')
  .description('save all data to a file, whether or not the bot is running')
  .argument('<file>', 'where to save it, such as tallgrass.jsonl.gz; an earlier backup there is replaced')
  .action(async (file: string) => (await import('../backups.ts')).saveBackup(file));
