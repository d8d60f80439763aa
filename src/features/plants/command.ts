import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { findSpecies, searchSpecies, SPECIES } from '../../engines/plants/species/index.ts';
import type { Command, Route } from '../../host/feature.ts';
import { Refusal } from '../../host/reply.ts';
import type { CommandRequest } from '../../host/request.ts';
import { asText } from '../../host/widgets/text.ts';
import { battleOrFight } from './battle.ts';
import { collectionPage } from './collection.ts';
import type { PLACES } from './controls.ts';
import { isKnown } from './garden/garden.ts';
import { loadGarden } from './garden/storage.ts';
import { menuPage } from './menu.ts';
import { plantPage, rosterPage } from './roster.ts';
import { show, type DrawPage } from './routes.ts';
import { seedsPage } from './seeds.ts';
import { soilPage } from './soil.ts';
import { towerOrFight } from './tower.ts';

const LONGEST_PLANT_NAME = 50;

/** Each is a subcommand, and a button's route, of the same name. */
export const PAGES: Record<keyof typeof PLACES, { description: string; draw: DrawPage }> = {
  menu: { description: 'Your garden: start here', draw: menuPage },
  seeds: { description: 'Open packs of plants', draw: seedsPage },
  roster: { description: 'Water and evolve your plants', draw: rosterPage },
  battle: { description: 'Fight for packs and fertilizer, or return to your fight', draw: battleOrFight },
  tower: { description: 'Climb twenty stages, with a blessing for each win', draw: towerOrFight },
  collection: { description: 'Every plant that you have owned or fought', draw: collectionPage },
  soil: { description: 'Grow seeds into duplicates', draw: soilPage },
};

function withPlantOption(subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  return subcommand.addStringOption((option) =>
    option
      .setName('plant')
      .setDescription("Go straight to this plant's page")
      .setAutocomplete(true)
      .setMaxLength(LONGEST_PLANT_NAME),
  );
}

const definition = new SlashCommandBuilder().setName('plants').setDescription('Collect, grow and battle with flowers');
for (const [name, { description }] of Object.entries(PAGES)) {
  definition.addSubcommand((subcommand) => {
    subcommand.setName(name).setDescription(description);
    return name === 'roster' ? withPlantOption(subcommand) : subcommand;
  });
}

function subcommandRoute(draw: DrawPage): Route<CommandRequest> {
  return {
    answers: 'private',
    run(request, host) {
      const typed = request.options.string('plant');
      if (typed === undefined) return show('private', draw, request, host);
      const species = findSpecies(typed);
      if (species) return show('private', plantPage, { ...request, argument: species }, host);
      return new Refusal(
        `"${asText(typed)}" does not name one plant. \`/plants collection\` lists those that you have met.`,
      );
    },
  };
}

export const plantsCommand: Command = {
  definition,
  routes: new Map(Object.entries(PAGES).map(([name, { draw }]) => [name, subcommandRoute(draw)])),
  async autocomplete({ member, focused }, { db }) {
    const garden = await loadGarden(db, member.id);
    const known = searchSpecies(focused.typed).filter((id) => garden && isKnown(garden, id));
    return known.map((id) => ({ name: SPECIES[id].name, value: id }));
  },
};
