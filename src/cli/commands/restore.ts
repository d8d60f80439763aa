import { Command } from 'commander';

export const restoreCommand = new Command('restore')
  .description('load a backup into the database, with the bot stopped')
  .argument('<file>', 'a file made by tallgrass backup, or one of the automatic backups')
  .option('--force', 'replace a database that holds data or is damaged, keeping a copy of it')
  .action(async (file: string, { force }: { force?: true }) =>
    (await import('../backups.ts')).restoreBackup(file, force),
  );
