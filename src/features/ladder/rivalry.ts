import type { Rating } from '../../store/generated/client.ts';
import type { Transaction } from '../../store/store.ts';
import { type Rivalry, WALKOVER_DAYS } from './rating.ts';

const DAY_MS = 24 * 60 * 60_000;
const INHERITED_DAYS = 30;

/**
 * A member who erases their data comes back as a stranger. So that this does not renew what they can give a friend,
 * recent battles against erased members count against anyone whose rating is newer than those battles.
 */
export async function rivalryOf(tx: Transaction, own: Rating, opponent: Rating, at: Date): Promise<Rivalry> {
  const daysAgo = (days: number): Date => new Date(at.getTime() - days * DAY_MS);
  const [rivalry] = await tx.$queryRaw<[Rivalry]>`
    SELECT
      COALESCE(SUM(own."ratingChange") FILTER (WHERE other."userId" IS NOT NULL), 0)::int AS net,
      GREATEST(SUM(own."ratingChange") FILTER (WHERE other."userId" IS NULL), 0)::int AS inherited,
      COALESCE(BOOL_OR(own.reason <> 'played' AND own."endedAt" > ${daysAgo(WALKOVER_DAYS)}::timestamp), false) AS "hadWalkover"
    FROM "BattleResult" own
    LEFT JOIN "BattleResult" other ON other."matchId" = own."matchId" AND other.seat = 1 - own.seat
    WHERE own."userId" = ${own.userId} AND own."guildId" = ${own.guildId} AND own.mode = ${own.mode}
      AND own."ratingChange" IS NOT NULL
      AND (
        other."userId" = ${opponent.userId}
        OR other."userId" IS NULL AND own."endedAt" BETWEEN ${daysAgo(INHERITED_DAYS)}::timestamp AND ${opponent.since}::timestamp
      )`;
  return rivalry;
}
