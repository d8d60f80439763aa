import { SlashCommandBuilder, SlashCommandStringOption } from '@discordjs/builders';
import { AREAS, RODS, VERSIONS } from '../../engines/safari/zone.ts';
import type { Command } from '../../host/feature.ts';
import { LONGEST_NAME, start } from './gate.ts';
import { odds } from './odds.ts';
import { PC_ORDERS } from './pc/bookmark.ts';
import { pc } from './pc/routes.ts';
import { leave, show } from './visit/routes.ts';

function choice(name: string, description: string, values: readonly string[]): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .addChoices(values.map((value) => ({ name: value, value })));
}

const definition = new SlashCommandBuilder()
  .setName('safari')
  .setDescription('Catch Pokémon in the Safari Zone')
  .addSubcommand((command) =>
    command
      .setName('start')
      .setDescription('Go to the gate and begin a visit')
      .addStringOption(choice('version', 'Whose Pokémon live in the Zone; blue if left out', VERSIONS))
      .addStringOption((option) =>
        option.setName('name').setDescription('Your trainer name, remembered for next time').setMaxLength(LONGEST_NAME),
      ),
  )
  .addSubcommand((command) => command.setName('show').setDescription('Bring your visit back, here'))
  .addSubcommand((command) =>
    command
      .setName('pc')
      .setDescription("See, rename or release the catches in Bill's PC")
      .addStringOption(choice('sort', 'The order of the list; newest if left out', PC_ORDERS)),
  )
  .addSubcommand((command) =>
    command
      .setName('odds')
      .setDescription('The exact chances of catching each Pokémon')
      .addStringOption(choice('version', "Your visit's version, or blue, if left out", VERSIONS))
      .addStringOption(choice('area', 'The area that you are in, or center, if left out', AREAS))
      .addStringOption(choice('rod', 'A rod to fish with; the tall grass if left out', RODS)),
  )
  .addSubcommand((command) => command.setName('leave').setDescription('End your visit; you keep your catches'));

export const safariCommand: Command = { definition, routes: new Map(Object.entries({ start, show, pc, odds, leave })) };
