import { Command, Option } from 'commander';
import { type Format, FORMATS } from '../../engines/formats/formats.ts';
import { jsonOption } from './simulation-options.ts';

export const teamCommand = new Command('team')
  .description('read teams from Pokémon Showdown, give their stats, and check them against a format')
  .argument('<file>', 'one team as text, packed or JSON, or a teambuilder backup')
  .addOption(new Option('--format <format>', 'the format that every team must fit').choices(FORMATS))
  .addOption(jsonOption)
  .action(async (file: string, flags: { format?: Format; json?: boolean }) => {
    const { runTeam } = await import('../team.ts');
    await runTeam(file, flags);
  });
