import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { formatPaste } from '../../engines/paste/index.ts';
import type { Screen } from '../../host/screen.ts';
import { button, menuRow, row } from '../../host/widgets/controls.ts';
import { asText, clip } from '../../host/widgets/text.ts';
import { speciesList } from '../pokemon/index.ts';
import { TEAM_COLOUR, teamId, teamsId } from './controls.ts';
import { MOST_TEAMS, type Team } from './storage.ts';

const embed = (title: string, description: string): EmbedBuilder =>
  new EmbedBuilder().setColor(TEAM_COLOUR).setTitle(title).setDescription(description);

/** Alone in the content, so that a phone's "Copy Text" gives the paste. A zero-width space keeps backticks from closing it. */
function pasteBlock({ members }: Team): string | undefined {
  return members.length > 0 ? `\`\`\`\n${formatPaste(members).replace(/`(?=`)/g, '`\u200b')}\`\`\`` : undefined;
}

export function drawList(teams: Team[]): Screen {
  const ways = row(
    button(teamsId('draft'), 'Build a team', { style: ButtonStyle.Primary, emoji: '🛠️' }),
    button(teamsId('paste'), 'Import a paste', { emoji: '📥' }),
  );
  if (teams.length === 0) {
    const invitation = 'None yet. Build one from menus, or import a paste from Pokémon Showdown.';
    return { embeds: [embed('Your teams', invitation)], rows: [ways] };
  }
  const lines = teams.map(({ name, members }) => `**${asText(name)}**\n-# ${speciesList(members)}`);
  const options = teams.map(({ id, name, members }) => ({
    value: id,
    label: name,
    description: clip(speciesList(members), 100),
  }));
  const menu = menuRow(teamsId('show'), options, { placeholder: 'Show, edit or delete a team' });
  return {
    embeds: [embed(`Your teams (${teams.length} of ${MOST_TEAMS})`, lines.join('\n'))],
    rows: [menu, ways],
  };
}

export function drawTeam(team: Team, notice?: string): Screen {
  const lines = [notice, speciesList(team.members), '-# To battle with it, pick it as `team` in `/battle start`.'];
  return {
    content: pasteBlock(team),
    embeds: [embed(asText(team.name), lines.filter(Boolean).join('\n'))],
    rows: [
      row(
        button(teamId(team, 'build'), 'Edit', { style: ButtonStyle.Primary, emoji: '🛠️' }),
        button(teamId(team, 'ask-delete'), 'Delete'),
        button(teamsId('list'), 'All teams'),
      ),
    ],
  };
}

export function drawDeleteQuestion(team: Team): Screen {
  return {
    embeds: [embed(`Delete ${asText(team.name)}?`, speciesList(team.members))],
    rows: [
      row(
        button(teamId(team, 'delete'), 'Delete', { style: ButtonStyle.Danger }),
        button(teamId(team, 'show'), 'Keep it'),
      ),
    ],
  };
}

export function drawDeleted(team: Team): Screen {
  return {
    content: pasteBlock(team),
    embeds: [embed(`Deleted ${asText(team.name)}`, 'If that was a slip, give the paste above to `/team import`.')],
    rows: [row(button(teamsId('list'), 'All teams'))],
  };
}
