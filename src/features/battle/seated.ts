import { type Match, seatOf } from '../../host/match/match.ts';
import { notYourMatch } from '../../host/match/play.ts';
import { Refusal } from '../../host/reply.ts';
import type { Request } from '../../host/request.ts';

export const NO_BATTLE = new Refusal('There is no battle going on here. Start one with `/battle start`.');

/** The member's place in a live battle, or why they have none. */
export function seated(match: Match | undefined, { member }: Request): { match: Match; seat: number } | Refusal {
  if (!match) return NO_BATTLE;
  if (match.ending) return new Refusal('That battle is over. Start another with `/battle start`.');
  const seat = seatOf(match, member.id);
  return seat === undefined ? notYourMatch(match) : { match, seat };
}
