import type { HelpPage } from '../../host/feature.ts';
import { MOST_TEAMS } from './shelf.ts';

export const teamsHelp: HelpPage = {
  id: 'teams',
  title: '📋 Teams',
  summary: '`/team build`: your own Pokémon for Gen 1 battles.',
  body: [
    `You can keep ${MOST_TEAMS} teams of one to six Pokémon, with no species twice. They follow you from server to server, and only you see them.`,
    '',
    "- `/team build` makes one from menus, out of all 151 or your catches in Bill's PC",
    '- `/team import` reads a paste from Pokémon Showdown. It needs species and moves; the rest is at its best if left out',
    '- `/team list` and `/team show` give the paste back, and let you edit',
    '- `/team delete` deletes one',
    '',
    'Battle with one by picking it as `team` in `/battle start`. A random team that faces it gets the same levels.',
    '',
    "A catch keeps its nickname, level, DVs and moves, and can be taught others. In a duel with a catch on either side, everyone is raised to level 100. Releasing it from Bill's PC leaves it in your team.",
  ].join('\n'),
};
