// Each server has one lock on its ladders. Battles that end share it, and an admin's change takes it alone, so a
// result falls wholly on one side of that change. It is taken before any rating.
import { currentSeason, finalBoard } from '../../../host/scores.ts';
import { Prisma } from '../../../store/generated/client.ts';
import type { Transaction } from '../../../store/store.ts';
import { LADDERS } from './wording.ts';

const lockKey = (guildId: string | Prisma.Sql): Prisma.Sql => Prisma.sql`hashtextextended('ladders:' || ${guildId}, 0)`;

/** The current season, which can't close until the transaction is over. */
export async function holdSeason(tx: Transaction, guildId: string): Promise<number> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(${lockKey(guildId)})`;
  return currentSeason(tx, guildId);
}

/** The same for every server on which the member has a rating. */
export async function holdSeasonsOf(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock_shared(${lockKey(Prisma.sql`"guildId"`)}) FROM "Rating" WHERE "userId" = ${userId}`;
}

/** The current season, in which nothing else can change a rating until the transaction is over. */
export async function lockLadders(tx: Transaction, guildId: string): Promise<number> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${lockKey(guildId)})`;
  return currentSeason(tx, guildId);
}

/** Keeps every ladder's table as final, and clears the ratings. False if that season is not the current one. */
export async function closeSeason(tx: Transaction, guildId: string, season: number, closedAt: Date): Promise<boolean> {
  if ((await lockLadders(tx, guildId)) !== season) return false;
  await tx.season.createMany({ data: { guildId, number: season, closedAt } });
  await tx.rating.deleteMany({ where: { guildId } });
  for (const board of LADDERS)
    await tx.score.updateMany({ where: { guildId, board }, data: { board: finalBoard(board, season) } });
  return true;
}
