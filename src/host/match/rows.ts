// Every click runs these, so they are SQL: the typed client would take five round trips for a read and a write.
// Rows travel as one JSON value, because Prisma's cost grows with each parameter and column.
import { Prisma } from '../../store/generated/client.ts';
import { prepared } from '../../store/sql.ts';
import type { Transaction } from '../../store/store.ts';
import type { GameEvent } from './game.ts';
import type { Match, Seat } from './match.ts';
import { seatingLock } from './seating-lock.ts';

export interface LogEntry {
  events?: GameEvent[];
  /** The member's action that led to the events. */
  move?: { seat: number; action: string };
}

const LOCK = prepared('lock_match', 'SELECT id FROM "Match" WHERE id = $1 AND revision = $2 FOR UPDATE');

/** The clock is written only with a new prompt, so as not to undo a shift for downtime made since the read. */
const SWAP_AND_LOG = prepared(
  'swap_match',
  `
  WITH swapped AS (
    UPDATE "Match" m SET
      revision = m.revision + 1, prompt = next.prompt, game = next.game, format = next.format, snapshot = next.snapshot,
      "liveKey" = next."liveKey", "turnMs" = next."turnMs", "redrawAt" = next."redrawAt",
      "endedAt" = next."endedAt", "endReason" = next."endReason", winner = next.winner,
      deadline = CASE WHEN next.prompt = m.prompt THEN m.deadline ELSE next.deadline END,
      "remindAt" = CASE WHEN next.prompt = m.prompt THEN m."remindAt" ELSE next."remindAt" END
    FROM json_populate_record(NULL::"Match", $3::json) next
    WHERE m.id = $1 AND m.revision = $2
    RETURNING m.id, m.revision, m.format
  )
  INSERT INTO "MatchLog" ("matchId", revision, format, prompt, seat, action, events)
  SELECT swapped.*, entry.prompt, entry.seat, entry.action, entry.events
  FROM swapped, json_populate_record(NULL::"MatchLog", $4::json) entry`,
);

const INSERT = prepared(
  'insert_match',
  `
  WITH locked AS (
    SELECT count(${seatingLock('"userId"')}) FROM json_populate_recordset(NULL::"Seat", $2::json)
  ), created AS (
    INSERT INTO "Match" SELECT m.* FROM locked, json_populate_record(NULL::"Match", $1::json) m RETURNING id, revision, format
  ), seated AS (
    INSERT INTO "Seat" SELECT * FROM json_populate_recordset(NULL::"Seat", $2::json)
  )
  INSERT INTO "MatchLog" ("matchId", revision, format, events) SELECT created.*, $3::json FROM created`,
);

/** Saves the match and its log entry together, unless someone else has written since `before` was read. */
export async function swapRow(
  db: Transaction,
  before: Match,
  next: Match,
  { move, events = [] }: LogEntry,
): Promise<boolean> {
  const entry = JSON.stringify({ seat: move?.seat, action: move?.action, prompt: move && before.prompt, events });
  return (
    (await db.$executeRawUnsafe(
      SWAP_AND_LOG,
      before.id,
      before.revision,
      JSON.stringify(changingColumns(next)),
      entry,
    )) === 1
  );
}

/** Holds the row for the rest of the transaction, if it is still at this revision. */
export async function lockRow(tx: Transaction, id: string, revision: number): Promise<boolean> {
  return (await tx.$queryRawUnsafe<unknown[]>(LOCK, id, revision)).length === 1;
}

export async function insertRow(tx: Transaction, match: Match, events: GameEvent[]): Promise<void> {
  const seats = match.seats.map((seat, index) => ({ ...seat, matchId: match.id, seat: index }));
  const { id, guildId, channelId, revision, shownRevision, failedDraws, createdAt } = match;
  const row = { id, guildId, channelId, revision, shownRevision, failedDraws, createdAt, ...changingColumns(match) };
  await tx.$executeRawUnsafe(INSERT, JSON.stringify(row), JSON.stringify(seats), JSON.stringify(events));
}

/** The columns that a write may change. */
function changingColumns(match: Match): object {
  const { game, ending } = match;
  return {
    prompt: match.prompt,
    game: game.name,
    format: game.format,
    snapshot: game.save(match.state),
    liveKey: match.liveKey,
    turnMs: match.turnMs,
    deadline: match.deadline,
    remindAt: match.remindAt,
    redrawAt: match.redrawAt,
    endedAt: ending?.at,
    endReason: ending?.reason,
    winner: ending?.winner,
  };
}

/** Saves the names, remarks and teams that differ from `before`. */
export async function updateSeats(tx: Transaction, match: Match, before: Seat[]): Promise<void> {
  for (const [seat, { name, remark, team }] of match.seats.entries()) {
    if (name === before[seat]?.name && remark === before[seat].remark && team === before[seat].team) continue;
    await tx.seat.updateMany({
      where: { matchId: match.id, seat },
      data: { name, remark, team: (team as Prisma.InputJsonValue | undefined) ?? Prisma.DbNull },
    });
  }
}
