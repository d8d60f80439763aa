import type { SideId } from '../../../engines/gen1/index.ts';
import type { Match } from '../../../host/match/match.ts';
import { broughtTo } from '../brought-team.ts';

/** What the members typed, not yet escaped. */
export interface Cast {
  trainers: [string, string];
  /** By side, then by slot. */
  nicknames: [(string | undefined)[], (string | undefined)[]];
}

export function castOf({ seats }: Pick<Match, 'seats'>): Cast {
  const nicknamesOf = (side: SideId): (string | undefined)[] =>
    broughtTo(seats[side])?.members.map(({ nickname }) => nickname) ?? [];
  return { trainers: [seats[0]?.name ?? '', seats[1]?.name ?? ''], nicknames: [nicknamesOf(0), nicknamesOf(1)] };
}
