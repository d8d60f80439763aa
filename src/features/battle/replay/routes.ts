import { commandRoute } from '../../../host/command.ts';
import type { Host } from '../../../host/host.ts';
import { KEPT_DAYS } from '../../../host/match/match.ts';
import { type Suggestion, textOption } from '../../../host/options.ts';
import { Refusal } from '../../../host/refusal.ts';
import { type Reply, showScreen } from '../../../host/reply.ts';
import type { Request } from '../../../host/request.ts';
import type { ClickRoutes } from '../../../host/route.ts';
import type { Form } from '../../../host/screen.ts';
import { clip, tidyName } from '../../../host/widgets/text.ts';
import type { Prisma } from '../../../store/generated/client.ts';
import { MODE_NAMES, type ModeName } from '../terms.ts';
import { loadRecording, READERS } from './recording.ts';
import { drawReplay } from './screen.ts';
import { transcribe } from './transcript.ts';

const SEARCHED_BATTLES = 100;
const LONGEST_SUGGESTION = 100;
const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** The member's finished battles on this server whose label has the typed text, newest first. */
async function suggestReplays(typed: string, { guildId, member }: Request, host: Host): Promise<Suggestion[]> {
  const battles = await host.db.match.findMany({
    where: { ...finishedOn(guildId), seats: { some: { userId: member.id } } },
    select: {
      id: true,
      game: true,
      endedAt: true,
      winner: true,
      seats: { select: { seat: true, userId: true, name: true } },
    },
    orderBy: { endedAt: 'desc' },
    take: SEARCHED_BATTLES,
  });
  return battles
    .map(({ id, game, endedAt, winner, seats }) => {
      const other = seats.find(({ userId }) => userId !== member.id);
      const result = winner === null ? 'Played' : winner === other?.seat ? 'Lost to' : 'Beat';
      const label = `${result} ${other?.name} · ${READERS[game as ModeName].title} · ${DAY.format(endedAt ?? 0)}`;
      return { name: clip(label, LONGEST_SUGGESTION), value: id };
    })
    .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
}

/** Battles cancelled before the first turn have nothing to step through. */
function finishedOn(guildId: string): Prisma.MatchWhereInput {
  return { guildId, game: { in: [...MODE_NAMES] }, endReason: { not: 'cancelled' } };
}

/** What was typed is a suggestion's id or a part of its label. With nothing typed, a member with no battles gets this channel's latest. */
async function chooseBattle(host: Host, request: Request, typed: string): Promise<string | undefined> {
  const [own] = await suggestReplays(typed, request, host);
  if (own || typed) return own?.value ?? typed;
  const latest = await host.db.match.findFirst({
    where: { ...finishedOn(request.guildId), channelId: request.channelId },
    select: { id: true },
    orderBy: { endedAt: 'desc' },
  });
  return latest?.id;
}

async function showTurn(host: Host, { guildId }: Request, form: Form, id: string, turn = '0'): Promise<Reply> {
  const recording = await loadRecording(host, guildId, id);
  return recording instanceof Refusal ? recording : showScreen(form, drawReplay(recording, turn, host));
}

export const replayCommand = commandRoute({
  description: 'Step through a finished battle, or download it',
  options: { battle: textOption('Which one; your latest if left out', { suggest: suggestReplays }) },
  answers: 'private',
  async run(request, host) {
    const id = await chooseBattle(host, request, tidyName(request.options.battle ?? ''));
    if (id) return showTurn(host, request, 'private', id);
    return new Refusal(`You have finished no battle here in the last ${KEPT_DAYS} days. \`/battle start\` begins one.`);
  },
});

export const replayRoutes: ClickRoutes = {
  replay: { answers: 'private', run: (click, host) => showTurn(host, click, 'private', click.subject) },
  'replay-turn': {
    answers: 'update',
    run: (click, host) => showTurn(host, click, 'update', click.subject, click.values[0] ?? click.argument),
  },
  'replay-text': {
    answers: 'private',
    async run({ guildId, subject }, host) {
      const recording = await loadRecording(host, guildId, subject);
      if (recording instanceof Refusal) return recording;
      return showScreen('private', {
        files: [{ name: `battle-${recording.id}.txt`, data: Buffer.from(transcribe(recording)) }],
      });
    },
  },
};
