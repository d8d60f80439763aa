// The built bot's memory and start-up, as a process of its own against the local Discord. It reads /proc, so it needs Linux.
// With TEST_DATABASE_URL it measures a Postgres server too, in a database that it makes and drops.
import { Argument, Command } from 'commander';
import { positiveNumber } from '../../harness/options.ts';
import { measureEmbedded } from './embedded.ts';
import { measureServer } from './server.ts';

export const command: Command = new Command()
  .addArgument(new Argument('[database]', 'measure only this one').choices(['embedded', 'server']))
  .option('--scale <factor>', 'multiplies the time spent playing, and the number of matches stored', positiveNumber, 1)
  .action(async (only: string | undefined, { scale }: { scale: number }) => {
    const serverUrl = process.env.TEST_DATABASE_URL;
    if (only === 'server' && !serverUrl) command.error('error: set TEST_DATABASE_URL to measure a Postgres server.');
    console.log(`Node ${process.versions.node}`);
    if (serverUrl && only !== 'embedded') await measureServer(serverUrl, scale);
    if (only !== 'server') await measureEmbedded(scale);
  });
