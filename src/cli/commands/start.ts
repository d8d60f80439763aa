import { Command } from 'commander';

export const startCommand = new Command('start')
  .description('run the bot, with the settings in .env and the environment')
  .option('--or-playground', 'with no token, start the playground instead, unless NODE_ENV is production')
  .action(async ({ orPlayground }: { orPlayground?: true }) => {
    const settings = (await import('../settings.ts')).loadSettings();
    if (orPlayground && !settings.token && process.env.NODE_ENV !== 'production') {
      const { servePlayground, TOKEN_STEPS } = await import('../playground.ts');
      process.stdout.write(TOKEN_STEPS);
      return servePlayground();
    }
    await (await import('../serve.ts')).serve(settings);
  });
