import type { EmbedBuilder } from '@discordjs/builders';
import type { Route } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { Refusal, type Reply, showScreen } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { safariId } from './controls.ts';
import { catchCard } from './pc/screens.ts';
import { findCatch, NOT_IN_PC } from './pc/storage.ts';
import { nicknamesIn, ownVisit } from './visit/load.ts';
import { summaryEmbed } from './visit/screens.ts';

/** The same thing can be shared again after this long, in case the first post never arrived. */
const REPEAT_AFTER_MS = 60_000;

async function post(
  { db, now }: Host,
  { member, subject }: Click,
  caption: string,
  embed: EmbedBuilder,
): Promise<Reply> {
  const isNoRepeat = [
    { lastShared: null },
    { lastShared: { not: subject } },
    { sharedAt: { lte: new Date(now() - REPEAT_AFTER_MS) } },
  ];
  const { count } = await db.safariTrainer.updateMany({
    where: { userId: member.id, OR: isNoRepeat },
    data: { lastShared: subject, sharedAt: new Date(now()) },
  });
  if (count === 0) return new Refusal('You have just shared that. You can share it again in a minute.');
  return showScreen('public', {
    content: `<@${member.id}> ${caption}`,
    embeds: [embed],
    rows: [row(button(safariId('gate'), 'Visit the Safari Zone', { emoji: '🌾' }))],
  });
}

export const shareRoutes: Record<string, Route<Click>> = {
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
      const match = await ownVisit(host, click.subject, click.member.id);
      if (match instanceof Refusal) return match;
      if (!match.ending) return new Refusal('A visit can be shared once it is over.');
      return post(
        host,
        click,
        'is back from the Safari Zone.',
        summaryEmbed(match, host, await nicknamesIn(host, match)),
      );
    },
  },
};
