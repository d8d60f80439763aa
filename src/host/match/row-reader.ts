import DataLoader from 'dataloader';
import type { Match as StoredMatch } from '../../store/generated/client.ts';
import { prepared, timeFromJson } from '../../store/sql.ts';
import type { Database } from '../../store/store.ts';
import type { Seat } from './match.ts';

export type MatchRow = StoredMatch & { seats: Seat[] };

export type RowReader = (value: string) => Promise<MatchRow | undefined>;

const TIMES = ['deadline', 'remindAt', 'redrawAt', 'createdAt', 'endedAt'] as const;

/** Postgres refuses text that holds these, and one forged id must not fail the reads that share its statement. */
const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

/** One answer for each value asked for, in order, and null where there is no match. */
const selectBy = (column: string): string => `
  SELECT (
    SELECT row_to_json(found)::text FROM (
      SELECT m.*, (
        SELECT json_agg(seats) FROM (
          SELECT "userId", name, "isComputer", remark, team FROM "Seat" WHERE "matchId" = m.id ORDER BY seat
        ) seats
      ) AS seats
      FROM "Match" m WHERE "${column}" = asked.value
    ) found
  ) AS json
  FROM json_array_elements_text($1::json) WITH ORDINALITY asked ORDER BY ordinality`;

/** Reads that are asked for in one turn of the event loop share a statement, so a busy bot pays less for each. */
export function rowReader(db: Database, column: 'id' | 'liveKey'): RowReader {
  const statement = prepared(`matches_by_${column}`, selectBy(column));
  const loader = new DataLoader(
    (values: readonly string[]) => db.$queryRawUnsafe<{ json: string | null }[]>(statement, JSON.stringify(values)),
    { cache: false, batchScheduleFn: setImmediate },
  );
  return async (value) => {
    if (UNSTORABLE.test(value)) return undefined;
    const { json } = await loader.load(value);
    if (json === null) return undefined;
    const row = JSON.parse(json) as Record<string, unknown>;
    for (const time of TIMES) row[time] &&= timeFromJson(row[time] as string);
    return row as MatchRow;
  };
}
