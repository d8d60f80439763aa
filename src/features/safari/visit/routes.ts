import type { Route } from '../../../host/feature.ts';
import type { Host } from '../../../host/host.ts';
import { forfeitBy } from '../../../host/match/endings.ts';
import type { Match } from '../../../host/match/match.ts';
import { act, type DecideClick, takeAction } from '../../../host/match/play.ts';
import { Refusal, type Reply, showScreen } from '../../../host/reply.ts';
import type { Click, CommandRequest } from '../../../host/request.ts';
import { safariGame } from './game.ts';
import { liveVisit, nicknamesIn, NOT_A_VISIT, ownVisit, showVisit } from './load.ts';
import { drawPause } from './screens.ts';

const OUTSIDE = "You aren't in the Safari Zone. `/safari start` takes you to the gate.";

async function actOnVisit(host: Host, click: Click, decide: DecideClick): Promise<Reply> {
  const reply = await act(host, click, (match, seat) =>
    match.game.name === safariGame.name ? decide(match, seat) : NOT_A_VISIT,
  );
  if (reply instanceof Refusal) return reply;
  return reply.match.game.name === safariGame.name ? showVisit(host, 'update', reply.match) : NOT_A_VISIT;
}

async function lastVisit(host: Host, userId: string): Promise<Match | undefined> {
  const last = await host.db.match.findFirst({
    where: { game: safariGame.name, seats: { some: { userId } } },
    orderBy: { endedAt: 'desc' },
    select: { id: true },
  });
  return last ? host.matches.load(last.id) : undefined;
}

/** With no visit under way, shows the last one's summary, in case that never arrived. */
export const show: Route<CommandRequest> = {
  answers: 'private',
  async run({ member }, host) {
    const match = (await liveVisit(host, member.id)) ?? (await lastVisit(host, member.id));
    if (!match) return new Refusal(OUTSIDE);
    return showVisit(host, 'private', match, match.ending ? 'This was your last visit.' : undefined);
  },
};

export const leave: Route<CommandRequest> = {
  answers: 'private',
  async run({ member }, host) {
    const live = await liveVisit(host, member.id);
    if (!live) return new Refusal(OUTSIDE);
    return showVisit(host, 'private', await host.matches.end(live.id, (match) => forfeitBy(match, 0)));
  },
};

export const visitRoutes: Record<string, Route<Click>> = {
  play: {
    answers: 'update',
    // A visit follows its player between servers, and a catch counts on the leaderboard of the one that it is made in.
    run: (click, host) =>
      actOnVisit(host, click, (match, seat) =>
        takeAction(host, { ...match, guildId: click.guildId }, seat, click.values[0] ?? click.argument),
      ),
  },
  leave: {
    answers: 'update',
    run: (click, host) => actOnVisit(host, click, (match, seat) => ({ ending: forfeitBy(match, seat) })),
  },
  pause: {
    answers: 'update',
    async run(click, host) {
      const match = await ownVisit(host, click.subject, click.member.id);
      if (match instanceof Refusal || match.ending) return showVisit(host, 'update', match);
      return showScreen('update', drawPause(match, await nicknamesIn(host, match)));
    },
  },
  resume: {
    answers: 'update',
    run: async (click, host) => showVisit(host, 'update', await ownVisit(host, click.subject, click.member.id)),
  },
};
