import { ButtonStyle } from 'discord-api-types/v10';
import type { Match } from '../../host/match/match.ts';
import type { Screen } from '../../host/reply.ts';
import { button, menuRow, row } from '../../host/widgets/controls.ts';
import { clip } from '../../host/widgets/text.ts';
import { speciesList } from '../pokemon/index.ts';
import type { Team } from '../teams/index.ts';
import type { Challenge } from './challenge-game.ts';
import { matchId } from './controls.ts';

/** The private question to a member who accepts a challenge from a saved team. */
export function drawTeamChoice(challenge: Match<Challenge>, teams: Team[]): Screen {
  const { size = 1 } = challenge.state.order;
  const options = teams
    .filter(({ members }) => members.length >= size)
    .map(({ id, name, members }) => {
      const playing = speciesList(members.slice(0, size));
      return {
        value: id,
        label: name,
        description: clip(members.length > size ? `First ${size}: ${playing}` : playing, 100),
      };
    });
  const menu = menuRow(matchId(challenge, 'accept-with', 'saved'), options, { placeholder: 'Bring one of your teams' });
  const random = button(matchId(challenge, 'accept-with'), 'Random team', { style: ButtonStyle.Primary, emoji: '🎲' });
  return options.length > 0
    ? {
        content: `Which ${size} Pokémon will you bring? A random team matches their levels, but makes the battle unrated.`,
        rows: [menu, row(random)],
      }
    : {
        content: `You have no saved team of ${size} or more. Take a random one at their levels for an unrated battle, or make one with \`/team build\` and press **Accept** again.`,
        rows: [row(random)],
      };
}
