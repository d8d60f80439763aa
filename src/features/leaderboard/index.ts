import { commandRoute } from '../../host/command.ts';
import type { Feature } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import type { Leaderboard } from '../../host/listing.ts';
import { type Suggest, textOption } from '../../host/options.ts';
import { Refusal } from '../../host/refusal.ts';
import { type Reply, showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import { publicRoutes } from '../../host/route.ts';
import type { Form } from '../../host/screen.ts';
import { listOf } from '../../text/format.ts';
import { drawLeaderboard } from './screen.ts';
import { hasPlayers, readStandings } from './standings.ts';

function allBoards({ features }: Host): Leaderboard[] {
  return features.flatMap(({ leaderboards = [] }) => leaderboards);
}

/** A member may send what they typed without picking a suggestion. */
function boardsMatching(host: Host, typed: string): Leaderboard[] {
  const wanted = typed.trim().toLowerCase();
  const exact = allBoards(host).filter(({ id }) => id === wanted);
  return exact.length > 0 ? exact : allBoards(host).filter(({ title }) => title.toLowerCase().includes(wanted));
}

/** The boards on which someone on this server has a place. */
async function boardsWithPlayers(host: Host, guildId: string): Promise<Leaderboard[]> {
  const found = [];
  for (const board of allBoards(host)) {
    if (await hasPlayers(host.db, { guildId, board: board.id })) found.push(board);
  }
  return found;
}

async function show(host: Host, request: Request, form: Form, typed = '', page = '0'): Promise<Reply> {
  const { guildId, member } = request;
  const [board] = boardsMatching(host, typed);
  if (!board) {
    const known = listOf(allBoards(host).map(({ id }) => `\`${id}\``));
    return new Refusal(`There is no such leaderboard. The boards are ${known}.`);
  }
  const standings = await readStandings(host.db, { guildId, board: board.id }, member.id, page);
  const others = standings.total === 0 ? await boardsWithPlayers(host, guildId) : [];
  if (typed === '' && others[0]) return show(host, request, form, others[0].id);
  return showScreen(form, drawLeaderboard(board, allBoards(host), standings, member.id, others));
}

/** Whoever asked for a leaderboard turns its pages. Anyone else gets one of their own, with their own place. */
function formFor({ subject, member }: Click): Form {
  return subject === member.id ? 'update' : 'private';
}

const suggestBoards: Suggest = (typed, _request, host) =>
  boardsMatching(host, typed).map(({ id, title }) => ({ name: title, value: id }));

const open = commandRoute({
  description: "This server's best players, and your own place",
  options: { board: textOption('Which game; if left out, the first that has players', { suggest: suggestBoards }) },
  answers: 'public',
  run: (request, host) => show(host, request, 'public', request.options.board),
});

export const leaderboard: Feature = {
  name: 'leaderboard',
  commands: [{ name: 'leaderboard', ...open }],
  routes: publicRoutes({
    board: { answers: 'update', run: (click, host) => show(host, click, formFor(click), click.values[0]) },
    page: {
      answers: 'update',
      run(click, host) {
        const [board, page] = click.argument.split('.');
        return show(host, click, formFor(click), board, page);
      },
    },
  }),
};
