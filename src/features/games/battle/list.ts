import { EmbedBuilder } from '@discordjs/builders';
import { commandRoute } from '../../../host/command.ts';
import { DeliveryError } from '../../../host/delivery.ts';
import { withShownSeats } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import { awaitedSeats, boardLink, isSlow, type Match, seatOf } from '../../../host/match/match.ts';
import { showScreen } from '../../../host/reply.ts';
import { isInServer, type Request } from '../../../host/request.ts';
import { screenRoute } from '../../../host/route.ts';
import type { Screen } from '../../../host/screen.ts';
import { STRIPE } from '../../../host/widgets/colours.ts';
import { itemsOn, pageOf, pagingRows } from '../../../host/widgets/paging.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { FORMAT_NAMES } from '../../../libraries/pokemon/index.ts';
import type { Prisma } from '../../../store/generated/client.ts';
import { msg, t } from '../../../text/messages.ts';
import { battleId } from './controls.ts';
import { summarise } from './modes.ts';
import { READERS } from './replay/recording.ts';
import { MODE_NAMES } from './terms.ts';
import { playersLine } from './wording.ts';

/** So many of these lines, with their links and the longest names, fit in an embed. */
const PAGE_SIZE = 8;

/** Those with the least time left come first. */
function liveBattles({ db }: Host, among: Prisma.MatchWhereInput): Promise<{ id: string }[]> {
  const where = { ...among, game: { in: [...MODE_NAMES] }, liveKey: { not: null } };
  return db.match.findMany({ where, select: { id: true }, orderBy: [{ deadline: 'asc' }, { id: 'asc' }] });
}

/** If Discord can't say which channels the member sees, they are shown only the one that they are in. */
async function watchableChannels({ delivery }: Host, request: Request): Promise<string[]> {
  if (!isInServer(request)) return [request.channelId];
  const seen = await delivery.channelsSeenBy(request, request.member.id).catch((error: unknown) => {
    if (!(error instanceof DeliveryError)) throw error;
    return [];
  });
  return [request.channelId, ...seen];
}

function battleLine(match: Match, userId: string): string {
  const { mode = 'classic', format } = summarise(match) ?? {};
  const kind = `${format ? FORMAT_NAMES[format]() : READERS[mode].title()}${isSlow(match) ? ' 🐢' : ''}`;
  const line = `${playersLine(match)} · [${kind}](${boardLink(match)})`;
  const seat = seatOf(match, userId);
  if (seat === undefined) return line;
  const turn = awaitedSeats(match).includes(seat) ? `**${t('Your move')}**` : t('Their move');
  return `${line}\n-# ${turn}${match.deadline ? ` · ⏳ ${countdown(match.deadline)}` : ''}`;
}

/** A board in an archived thread can't be pressed. Drawing it again posts a new one, which opens the thread. */
async function reachable({ views }: Host, match: Match): Promise<Match> {
  if (!isSlow(match)) return match;
  return views.redraw(match).catch((error: unknown) => {
    if (!(error instanceof DeliveryError)) throw error;
    return match;
  });
}

/** The member's own battles come first. Outside a server, theirs on every server are listed. */
async function drawList(host: Host, request: Request, wanted: string): Promise<Screen> {
  const {
    guildId,
    member: { id: userId },
  } = request;
  const own = await liveBattles(host, { guildId: guildId ?? undefined, seats: { some: { userId } } });
  const channelId = { in: await watchableChannels(host, request) };
  const others = await liveBattles(host, { guildId, channelId, seats: { none: { userId } } });
  const page = pageOf(wanted, own.length + others.length, PAGE_SIZE);
  const shown = itemsOn(page, [...own, ...others]);
  const settings = await host.servers.settings(guildId);

  const section = async (title: string, battles: typeof own, none: string): Promise<string[]> => {
    const lines: string[] = battles.length > 0 ? [] : [none];
    for (const { id } of battles.filter((battle) => shown.includes(battle))) {
      const match = await host.matches.load(id);
      if (match)
        lines.push(
          battleLine(withShownSeats(battles === own ? await reachable(host, match) : match, settings), userId),
        );
    }
    return lines.length > 0 ? [[`**${title}**`, ...lines].join('\n')] : [];
  };
  const sections = [
    ...(await section(t('Your battles'), own, t('You have none under way. `/battle start` begins one.'))),
    ...(await section(t('To watch'), others, t('Nobody else is battling here.'))),
  ];
  return {
    embeds: [
      new EmbedBuilder({
        color: STRIPE.orange,
        description: sections.join('\n\n') || t('Nobody else is battling here.'),
      }),
    ],
    rows: pagingRows(page, (argument) => battleId('list', { argument })),
  };
}

export const list = commandRoute({
  description: msg('List your battles under way, and others that you can watch'),
  answers: 'private',
  run: async (request, host) => showScreen('private', await drawList(host, request, '0')),
});

export const turnListPage = screenRoute('update', (click, host) => drawList(host, click, click.argument));
