import type { Host } from '../../../host/host.ts';
import { isMatchOf, type Match, seatOf } from '../../../host/match/match.ts';
import { notYourMatch } from '../../../host/match/play.ts';
import { type Form, Refusal, type Reply, showScreen } from '../../../host/reply.ts';
import { drawVisit, safariGame } from './game.ts';
import { catchId, freshCatchId, type Nicknames, type SafariMatch } from './state.ts';

export const NOT_A_VISIT = new Refusal('That visit is no longer on record. `/safari start` begins another.');

export function visitKey(userId: string): string {
  return `safari:${userId}`;
}

export function liveVisit(host: Host, userId: string): Promise<Match | undefined> {
  return host.matches.findLive(visitKey(userId));
}

/** The member's own visit, live or over. */
export async function ownVisit(host: Host, id: string, userId: string): Promise<SafariMatch | Refusal> {
  const match = await host.matches.load(id);
  if (!match || !isMatchOf(safariGame, match)) return NOT_A_VISIT;
  return seatOf(match, userId) === undefined ? notYourMatch(match) : match;
}

export async function nicknamesIn({ db }: Host, match: SafariMatch): Promise<Nicknames> {
  const ids = match.state.visit.catches.map((_, index) => catchId(match, index));
  const named = await db.safariCatch.findMany({ where: { id: { in: ids } }, select: { id: true, nickname: true } });
  return new Map(named.flatMap(({ id, nickname }) => (nickname ? [[id, nickname]] : [])));
}

/** Draws a visit with its nicknames, which are fetched only for the screens that show one. */
export async function showVisit(host: Host, form: Form, match: Match | Refusal, notice?: string): Promise<Reply> {
  if (match instanceof Refusal) return match;
  if (!isMatchOf(safariGame, match)) {
    // The snapshot is unreadable. The host's fallback screen names no command, so add ours.
    const { content } = match.game.draw(match, host);
    return showScreen(form, { content: match.ending ? content : `${content} \`/safari leave\` does that.` });
  }
  const nicknames = match.ending || freshCatchId(match) ? await nicknamesIn(host, match) : undefined;
  return showScreen(form, { ...drawVisit(match, host, nicknames), content: notice });
}
