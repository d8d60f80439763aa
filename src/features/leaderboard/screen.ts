import { EmbedBuilder } from '@discordjs/builders';
import { customIds } from '../../host/custom-id.ts';
import type { Leaderboard } from '../../host/listing.ts';
import type { Screen } from '../../host/screen.ts';
import { button, menuRow, row } from '../../host/widgets/controls.ts';
import { pagingRows } from '../../host/widgets/paging.ts';
import { listOf, withCommas } from '../../text/format.ts';
import { OWN_PAGE, type Standing, type Standings } from './standings.ts';

const leaderboardId = customIds('leaderboard');
const COLOUR = 0xf2c94c;
const MEDALS = ['🥇', '🥈', '🥉'];

/** Members appear as mentions, which ping nobody, always show today's name and need none to be stored. */
export function drawLeaderboard(
  shown: Leaderboard,
  all: Leaderboard[],
  standings: Standings,
  viewerId: string,
  withPlayers: Leaderboard[] = [],
): Screen {
  const { total, page, rows, own } = standings;
  const idFor = (route: string, argument?: string): string => leaderboardId(route, { subject: viewerId, argument });
  const pageId = (wanted: string): string => idFor('page', `${shown.id}.${wanted}`);

  const line = ({ place, userId, score }: Standing): string => {
    const entry = `${MEDALS[place - 1] ?? `\`${withCommas(place)}\``} <@${userId}> · ${shown.describe(score)}`;
    return userId === viewerId ? `**${entry}**` : entry;
  };
  const ownPlace = own
    ? `<@${viewerId}> is **#${withCommas(own.place)}** of ${withCommas(total)} · ${shown.describe(own.score)}`
    : `<@${viewerId}> has no place here yet.`;
  const embed = new EmbedBuilder().setColor(COLOUR).setAuthor({ name: 'Leaderboard' }).setTitle(shown.title);
  if (total === 0) {
    const elsewhere = listOf(withPlayers.map(({ title }) => `**${title}**`));
    embed.setDescription(
      'Nobody on this server has a place here yet. **Ratings**, in `/help`, says how to earn one.' +
        (elsewhere && `\n\nThere are players on ${elsewhere}, in the menu below.`),
    );
  } else {
    embed.setDescription([...rows.map(line), '', ownPlace].join('\n')).setFooter({
      text: `Page ${withCommas(page.index + 1)} of ${withCommas(page.count)} · Ties go to whoever got there first`,
    });
  }

  const menu = menuRow(
    idFor('board'),
    all.map(({ id, title }) => ({ label: title, value: id, default: id === shown.id })),
  );
  const isElsewhere = own && !rows.some(({ userId }) => userId === viewerId);
  return {
    embeds: [embed],
    rows: [menu, ...pagingRows(page, pageId), ...(isElsewhere ? [row(button(pageId(OWN_PAGE), 'My place'))] : [])],
  };
}
