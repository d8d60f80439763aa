import type { EmbedBuilder } from '@discordjs/builders';
import type { Host } from '../../host/host.ts';
import { loadPlayer } from '../../host/play.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showScreen } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import type { ClickRoutes } from '../../host/route.ts';
import { claimShare } from '../../host/shares.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { safariId } from './controls.ts';
import { catchCard } from './pc/screens.ts';
import { findCatch, NOT_IN_PC } from './pc/storage.ts';
import { nicknamesIn, safariGame } from './visit/game.ts';
import { summaryEmbed } from './visit/screens.ts';

const REPEAT_AFTER_MS = 60_000;

async function post(host: Host, { member, subject }: Click, caption: string, embed: EmbedBuilder): Promise<Reply> {
  const share = { userId: member.id, feature: 'safari', subject, cooldownMs: REPEAT_AFTER_MS };
  if (!(await claimShare(host, share)))
    return new Refusal('You have just shared that. You can share it again in a minute.');
  return showScreen('public', {
    content: `<@${member.id}> ${caption}`,
    embeds: [embed],
    rows: [row(button(safariId('gate'), 'Visit the Safari Zone', { emoji: '🌾' }))],
  });
}

export const shareRoutes: ClickRoutes = {
  'share-catch': {
    answers: 'public',
    async run(click, host) {
      const caught = await findCatch(host.db, click.member.id, click.subject);
      if (!caught) return new Refusal(NOT_IN_PC);
      return post(host, click, 'caught this in the Safari Zone!', catchCard(caught, host));
    },
  },
  'share-visit': {
    answers: 'public',
    async run(click, host) {
      const player = await loadPlayer(host, safariGame, click);
      if (player instanceof Refusal) return player;
      const { match } = player;
      if (!match.ending) return new Refusal('A visit can be shared once it is over.');
      return post(
        host,
        click,
        'is back from the Safari Zone.',
        summaryEmbed(match, host, await nicknamesIn(host.db, match)),
      );
    },
  },
};
