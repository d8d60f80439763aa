// How far a review can be trusted. Only its time varies between runs.
import { Command, Option } from 'commander';
import { positiveInteger } from '../../harness/options.ts';
import { measureMistakes } from './blunders.ts';
import { measureChances } from './calibration.ts';

export const command = new Command()
  .option('--battles <count>', 'battles for checking the chances', positiveInteger, 900)
  .option('--blunders <count>', 'blunders to plant', positiveInteger, 50)
  .option('--seed <seed>', 'fixes the teams and the rolls', positiveInteger, 1)
  .addOption(new Option('--only <part>', 'run one part').choices(['chances', 'mistakes']))
  .action(({ battles, blunders, seed, only }) => {
    if (only !== 'mistakes') measureChances(battles, seed);
    if (only !== 'chances') measureMistakes(blunders, seed);
  });
