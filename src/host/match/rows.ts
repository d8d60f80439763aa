// Every click runs one read and one write, so these two are SQL: the typed client would take five round trips.
import type { Match as StoredMatch, Prisma } from '../../store/generated/client.ts';
import type { Transaction } from '../../store/store.ts';
import type { GameEvent } from './game.ts';
import type { Match, Seat } from './match.ts';

export type MatchRow = StoredMatch & { seats: Seat[] };

export interface LogEntry {
  events?: GameEvent[];
  /** The member's action that led to the events. */
  move?: { seat: number; action: string };
}

const SELECT_MATCH = `
  SELECT m.*, (
    SELECT json_agg(json_build_object('userId', "userId", 'name', name, 'isComputer', "isComputer", 'remark', remark, 'team', team) ORDER BY seat)
    FROM "Seat" WHERE "matchId" = m.id
  ) AS seats
  FROM "Match" m`;

/** The clock is written only when it restarts ($11), so as not to undo a shift for downtime made since the read. */
const SWAP_AND_LOG = `
  WITH swapped AS (
    UPDATE "Match" SET
      revision = $2::int, prompt = $3, game = $4, format = $5, snapshot = $6::json, "liveKey" = $7, "turnMs" = $8,
      "redrawAt" = $9::timestamp, "endedAt" = $10::timestamp,
      deadline = CASE WHEN $11::boolean THEN $12::timestamp ELSE deadline END,
      "remindAt" = CASE WHEN $11::boolean THEN $13::timestamp ELSE "remindAt" END,
      "endReason" = $14, winner = $15
    WHERE id = $1 AND revision = $2::int - 1
    RETURNING id, revision, format
  )
  INSERT INTO "MatchLog" ("matchId", revision, format, prompt, seat, action, events)
  SELECT id, revision, format, $16::int, $17::int, $18::text, $19::json FROM swapped`;

export async function readRow(db: Transaction, column: 'id' | 'liveKey', value: string): Promise<MatchRow | undefined> {
  const [row] = await db.$queryRawUnsafe<MatchRow[]>(`${SELECT_MATCH} WHERE m."${column}" = $1`, value);
  return row;
}

/** Saves the match and its log entry together, unless someone else has written since the revision before this one. */
export async function swapRow(db: Transaction, match: Match, entry: LogEntry, promptBefore: number): Promise<boolean> {
  const { game, ending } = match;
  const written = await db.$executeRawUnsafe(
    SWAP_AND_LOG,
    match.id,
    match.revision,
    match.prompt,
    game.name,
    game.format,
    JSON.stringify(game.save(match.state)),
    match.liveKey,
    match.turnMs,
    match.redrawAt,
    ending?.at ?? null,
    match.prompt !== promptBefore,
    match.deadline,
    match.remindAt,
    ending?.reason ?? null,
    ending?.winner ?? null,
    entry.move ? promptBefore : null,
    entry.move?.seat ?? null,
    entry.move?.action ?? null,
    JSON.stringify(entry.events ?? []),
  );
  return written === 1;
}

/** Holds the row for the rest of the transaction, if it is still at this revision. */
export async function lockRow(tx: Transaction, id: string, revision: number): Promise<boolean> {
  const rows = await tx.$queryRaw<
    unknown[]
  >`SELECT 1 AS held FROM "Match" WHERE id = ${id} AND revision = ${revision} FOR UPDATE`;
  return rows.length === 1;
}

export async function insertRow(tx: Transaction, match: Match, events: GameEvent[]): Promise<void> {
  const { game, state, seats, ending: _, ...columns } = match;
  await tx.match.create({
    select: { id: true },
    data: {
      ...columns,
      game: game.name,
      format: game.format,
      snapshot: asJson(game.save(state)),
      seats: { createMany: { data: seats.map((seat, index) => ({ ...seat, seat: index, team: teamColumn(seat) })) } },
      log: { create: { revision: match.revision, format: game.format, events: asJson(events) } },
    },
  });
}

/** Saves the names, remarks and teams that differ from `before`. */
export async function updateSeats(tx: Transaction, match: Match, before: Seat[]): Promise<void> {
  for (const [seat, { name, remark, team }] of match.seats.entries()) {
    if (name === before[seat]?.name && remark === before[seat].remark && team === before[seat].team) continue;
    await tx.seat.updateMany({
      where: { matchId: match.id, seat },
      data: { name, remark, team: teamColumn({ team }) },
    });
  }
}

/** Undefined leaves the column as it is, which at first is SQL's NULL. */
function teamColumn({ team }: Pick<Seat, 'team'>): Prisma.InputJsonValue | undefined {
  return team ? asJson(team) : undefined;
}

function asJson(value: unknown): Prisma.InputJsonValue {
  return JSON.parse(JSON.stringify(value)) as Prisma.InputJsonValue;
}
