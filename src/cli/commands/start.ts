import { Command } from 'commander';

export const startCommand = new Command('start')
  .description('run the bot, with the settings in .env and the environment')
  .action(async () => {
    const settings = (await import('../settings.ts')).loadSettings();
    await (await import('../serve.ts')).serve(settings);
  });
