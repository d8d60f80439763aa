import { SPECIES } from '../../engines/plants/species/index.ts';
import { row } from '../../host/widgets/controls.ts';
import { capitalised, counted } from '../../text/format.ts';
import { canEvolve } from './care.ts';
import { goTo, pickOneRows, plantOption, plantsId } from './controls.ts';
import { duplicatesOf, rosterOf } from './garden/garden.ts';
import type { Page } from './page.ts';
import type { Visit } from './routes.ts';
import { badge, purse, rank } from './words.ts';

export function rosterPage({ garden }: Visit): Page {
  const roster = rosterOf(garden);
  const lines = roster.map((plant) => {
    const duplicates = duplicatesOf(garden, plant.species);
    const spare = duplicates > 0 ? ` · +${duplicates}` : '';
    return `**${badge(plant.species)}** ${rank(plant)}${spare}${canEvolve(garden, plant) ? ' ✨' : ''}`;
  });
  const options = roster.map((plant) => {
    const state = canEvolve(garden, plant)
      ? 'ready to evolve'
      : counted(duplicatesOf(garden, plant.species), 'duplicate');
    return plantOption(plant.species, `${rank(plant)} · ${capitalised(SPECIES[plant.species].role)} · ${state}`);
  });
  return {
    title: `🌻 Your ${roster.length} plants`,
    body: [lines, '★ stage · + duplicates · ✨ can evolve', purse(garden)],
    rows: [...pickOneRows((argument) => plantsId('plant', { argument }), 'Tend a plant', options), row(goTo('menu'))],
  };
}
