// Today through the buttons, with a moved clock. docs/developing/benchmarks.md has the method.
import { Argument, Command } from 'commander';
import { seededRngs } from '../../harness/bot.ts';
import { positiveInteger, wholeNumber } from '../../harness/options.ts';
import { withBot } from '../in-process.ts';
import { farm } from './farming.ts';
import { liveThrough } from './members.ts';

const PARTS = { members: { run: liveThrough, days: 60 }, farming: { run: farm, days: 14 } };

export const command = new Command()
  .addArgument(new Argument('[parts...]').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option('--days <count>', 'days to play (default: 60 for members, and 14 for farming)', positiveInteger)
  .option('--seed <number>', 'the seed', wholeNumber, 1)
  .action(async (parts: (keyof typeof PARTS)[], { days, seed }: { days?: number; seed: number }) => {
    for (const part of parts)
      await withBot({ newRng: seededRngs(seed) }, (world) => PARTS[part].run(world, days ?? PARTS[part].days, seed));
  });
