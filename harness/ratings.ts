import { NEWCOMER } from '../src/features/server/ladder/rating.ts';
import { LADDERS } from '../src/features/server/ladder/wording.ts';
import type { Database } from '../src/store/store.ts';

/** Ratings and tables, final ones too, that are not the sum of their season's battles less those that were voided. */
export async function findWrongRatings(db: Database): Promise<string[]> {
  const faults = await db.$queryRaw<{ fault: string }[]>`
    WITH earned AS (
      SELECT "userId", "guildId", mode, ${NEWCOMER.points}::int + sum("ratingChange") AS total,
        mode || CASE WHEN season <= (SELECT count(*) FROM "Season" s WHERE s."guildId" = r."guildId") THEN '@' || season ELSE '' END AS board
      FROM "BattleResult" r WHERE "ratingChange" IS NOT NULL AND NOT "isVoid" GROUP BY "userId", "guildId", mode, season
    )
    SELECT 'the ' || mode || ' rating of ' || "userId" AS fault
    FROM "Rating" FULL JOIN (SELECT * FROM earned WHERE board = mode) live USING ("userId", "guildId", mode)
    WHERE points IS DISTINCT FROM total
    UNION ALL
    SELECT 'the place of ' || "userId" || ' on ' || board
    FROM (SELECT * FROM "Score" WHERE split_part(board, '@', 1) = ANY(${[...LADDERS]}::text[])) places
      FULL JOIN earned USING ("userId", "guildId", board)
    WHERE score IS DISTINCT FROM total`;
  return faults.map(({ fault }) => fault);
}
