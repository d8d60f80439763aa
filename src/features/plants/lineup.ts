import { ButtonStyle } from 'discord-api-types/v10';
import { TEAM_SIZE, type Plant } from '../../engines/plants/growth.ts';
import { SPECIES } from '../../engines/plants/species/index.ts';
import { matchup } from '../../engines/plants/species/species.ts';
import { Refusal } from '../../host/refusal.ts';
import type { Row } from '../../host/screen.ts';
import { button, menuRow, row } from '../../host/widgets/controls.ts';
import { pageOf } from '../../host/widgets/paging.ts';
import { capitalised } from '../../text/format.ts';
import { goTo, changeId, OPTIONS_IN_A_MENU, plantOption, plantsId } from './controls.ts';
import { ownedPlant, rosterOf, teamOf, type Garden } from './garden/garden.ts';
import type { PageContext } from './routes.ts';
import { plantLine, rank, TYPE_WHEEL } from './wording.ts';

function countMatchups(plant: Plant, enemies: readonly Plant[], wanted: 'strong' | 'weak'): number {
  return enemies.filter((enemy) => matchup(SPECIES[plant.species].type, SPECIES[enemy.species].type) === wanted).length;
}

/** Both sides of a coming fight. */
export function lineupLines(garden: Garden, enemies: readonly Plant[]): string[][] {
  const arrows = (plant: Plant): string =>
    '▲'.repeat(countMatchups(plant, enemies, 'strong')) + '▼'.repeat(countMatchups(plant, enemies, 'weak'));
  return [
    ['🔴 **Enemies**', ...enemies.map(plantLine)],
    ['🟢 **Your team**', ...teamOf(garden).map((plant) => `${plantLine(plant)} ${arrows(plant)}`.trim())],
    [TYPE_WHEEL, '▲ beats an enemy · ▼ is beaten by one'],
  ];
}

/**
 * The team menu and the Fight button. `place` is the route that draws the screen, and `argument` is its argument,
 * which may end in `-PAGE`: one menu can't hold a full roster, so it lists the team and one page of the others.
 */
export function lineupRows(
  garden: Garden,
  enemies: readonly Plant[],
  place: 'battle' | 'tower',
  argument: string,
): Row[] {
  const [where = '', wantedPage = '0'] = argument.split('-');
  const team = teamOf(garden);
  const bench = rosterOf(garden).filter((plant) => !team.includes(plant));
  const page = pageOf(wantedPage, bench.length, OPTIONS_IN_A_MENU - team.length);
  const options = [...team, ...bench.slice(page.offset, page.offset + page.size)].map((plant) => {
    const role = capitalised(SPECIES[plant.species].role);
    const edge = `beats ${countMatchups(plant, enemies, 'strong')}, beaten by ${countMatchups(plant, enemies, 'weak')}`;
    return { ...plantOption(plant.species, `${rank(plant)} · ${role} · ${edge}`), default: team.includes(plant) };
  });
  const menu = menuRow(changeId(garden, `${place}-team`, `${where}-${page.index}`), options, {
    placeholder: `Pick up to ${TEAM_SIZE} plants`,
    least: 1,
    most: Math.min(TEAM_SIZE, options.length),
  });
  const buttons = [
    button(changeId(garden, `${place}-fight`, where), 'Fight', { emoji: '⚔️', style: ButtonStyle.Success }),
  ];
  if (page.count > 1) {
    buttons.push(button(plantsId(place, { argument: `${where}-${(page.index + 1) % page.count}` }), 'More plants'));
  }
  return [menu, row(...buttons, goTo('menu'))];
}

export function chooseTeam({ garden, values }: PageContext): Refusal | undefined {
  const team = [...new Set(values)].flatMap((species) => ownedPlant(garden, species)?.species ?? []);
  if (team.length !== values.length || team.length < 1 || team.length > TEAM_SIZE) {
    return new Refusal(`Pick one to ${TEAM_SIZE} different plants of your own.`);
  }
  garden.team = team;
  return undefined;
}
