import type { Transaction } from '../store/store.ts';

export interface PersonalScore {
  board: string;
  userId: string;
  /** The server that the member is playing in, whose leaderboard they now join. */
  guildId: string;
  score: number;
  at: Date;
}

/** Saves a figure that belongs to the user, on the leaderboard of every server where they have earned one. */
export async function recordScore(
  tx: Transaction,
  { board, userId, guildId, score, at }: PersonalScore,
): Promise<void> {
  await tx.score.createMany({ data: { board, userId, guildId, score, reachedAt: at }, skipDuplicates: true });
  await tx.score.updateMany({ where: { board, userId, score: { not: score } }, data: { score, reachedAt: at } });
}

/** A server's seasons count from 1. */
export async function currentSeason(db: Transaction, guildId: string): Promise<number> {
  return 1 + (await db.season.count({ where: { guildId } }));
}

/** The board under which a closed season's final table is kept. */
export function finalBoard(board: string, season: number): string {
  return `${board}@${season}`;
}
