import { ButtonStyle } from 'discord-api-types/v10';
import { counted } from '../../engines/plants/descriptions.ts';
import { battleOpposition, DIFFICULTIES, DIFFICULTY_RULES, type Difficulty } from '../../engines/plants/enemies.ts';
import { Refusal } from '../../host/reply.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { plantsId } from './controls.ts';
import { starting, unlessFighting, type Plan } from './fight/start.ts';
import { chooseTeam, lineupLines, lineupRows } from './lineup.ts';
import type { Page } from './page.ts';
import { tending, type Visit } from './routes.ts';

/** The difficulty that the click names, or else the one last fought at. */
function difficultyOf({ garden, argument }: Visit): Difficulty | Refusal {
  const wanted = DIFFICULTIES.find((difficulty) => difficulty === Number.parseInt(argument, 10)) ?? garden.difficulty;
  if (wanted <= garden.openDifficulty) return wanted;
  return new Refusal(`Difficulty ${wanted} opens with a win at difficulty ${wanted - 1}.`);
}

function planBattle(visit: Visit): Plan | Refusal {
  const difficulty = difficultyOf(visit);
  if (difficulty instanceof Refusal) return difficulty;
  const { encounters, plants } = visit.garden;
  return { venue: { kind: 'battle', difficulty }, ...battleOpposition(difficulty, encounters[difficulty], plants) };
}

function battlePage(visit: Visit): Page | Refusal {
  const { garden, argument } = visit;
  const difficulty = difficultyOf(visit);
  if (difficulty instanceof Refusal) return difficulty;
  const { enemies } = battleOpposition(difficulty, garden.encounters[difficulty], garden.plants);
  const tabs = DIFFICULTIES.map((tab) =>
    button(plantsId('battle', { argument: String(tab) }), String(tab), {
      style: tab === difficulty ? ButtonStyle.Primary : undefined,
      disabled: tab > garden.openDifficulty,
    }),
  );
  const opens =
    difficulty === garden.openDifficulty && difficulty < DIFFICULTIES.length
      ? `, and opens difficulty ${difficulty + 1}`
      : '';
  return {
    title: `⚔️ Difficulty ${difficulty} · ${DIFFICULTY_RULES[difficulty].name}`,
    body: [
      `A win pays ${counted(difficulty, 'pack')} and ${difficulty} fertilizer${opens}.`,
      ...lineupLines(garden, enemies),
    ],
    rows: [row(...tabs), ...lineupRows(garden, enemies, 'battle', argument.replace(/^[^-]*/, String(difficulty)))],
  };
}

export const battleOrFight = unlessFighting(battlePage);

export const battleRoutes = {
  'battle-team': tending((visit) => chooseTeam(visit) ?? battlePage(visit), battleOrFight),
  'battle-fight': starting(planBattle, battleOrFight),
};
