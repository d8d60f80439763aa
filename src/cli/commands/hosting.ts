import { Command } from 'commander';
import { UsageError } from '../failure.ts';
import { keepHeapSmall } from '../v8-flags.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new UsageError('--port must be a whole number from 1 to 65535, or 0 for any free port.');
}

const PORT_HELP = "the playground's port on 127.0.0.1 (default: 8151, or a free one if that is taken)";

export const startCommand = new Command('start')
  .description('run the bot, with the settings in .env and the environment')
  .option('--or-playground', 'with no token, start the playground instead, unless NODE_ENV is production')
  .option('--port <number>', PORT_HELP, parsePort)
  .action(async ({ orPlayground, port }: { orPlayground?: true; port?: number }) => {
    const settings = (await import('../settings.ts')).loadSettings();
    if (!settings.databaseUrl) keepHeapSmall();
    if (orPlayground && !settings.token && process.env.NODE_ENV !== 'production') {
      const { servePlayground, TOKEN_STEPS } = await import('../playground.ts');
      process.stdout.write(TOKEN_STEPS);
      return servePlayground(port);
    }
    if (port !== undefined && settings.token) {
      throw new UsageError(
        '--port is for the playground, and a token is set. Leave it out, as the bot needs no port, or run tallgrass playground.',
      );
    }
    await (await import('../serve.ts')).serve(settings);
  });

export const playgroundCommand = new Command('playground')
  .description('try the bot in a browser, with no Discord account')
  .option('--port <number>', PORT_HELP, parsePort)
  .action(async ({ port }: { port?: number }) => {
    keepHeapSmall();
    await (await import('../playground.ts')).servePlayground(port);
  });

/** Takes an id, or the link or mention that Discord's app copies. */
function parseChannel(text: string): string {
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new UsageError("--channel must be a channel's id or link. Use Copy Link in the channel's menu.");
}

export const doctorCommand = new Command('doctor')
  .description('check Node, the settings, the token and the database, and print the invite link')
  .option('--channel <id>', 'also check that channel: post, edit and delete one message there', parseChannel)
  .action(async ({ channel }: { channel?: string }) => (await import('../doctor/doctor.ts')).runDoctor(channel));

export const backupCommand = new Command('backup')
  .description('save all data to a file, whether or not the bot is running')
  .argument('<file>', 'where to save it, such as tallgrass.jsonl.gz; an earlier backup there is replaced')
  .action(async (file: string) => (await import('../backups.ts')).saveBackup(file));

export const restoreCommand = new Command('restore')
  .description('load a backup into the database, with the bot stopped')
  .argument('<file>', 'a file made by tallgrass backup, or one of the automatic backups')
  .option('--force', 'replace a database that holds data or is damaged, keeping a copy of it')
  .action(async (file: string, { force }: { force?: true }) =>
    (await import('../backups.ts')).restoreBackup(file, force),
  );
