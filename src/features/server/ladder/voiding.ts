// Taking back what a battle did to its players' ratings.
import { Refusal } from '../../../host/refusal.ts';
import { currentSeason } from '../../../host/scores.ts';
import type { BattleResult } from '../../../store/generated/client.ts';
import type { Transaction } from '../../../store/store.ts';
import { lockLadders } from './seasons.ts';

/** A rated battle's sides, the winner first. A member who has deleted their data has none. */
export type RatedBattle = [BattleResult, ...BattleResult[]];

const RATED = { ratingChange: { not: null } };

function battleOf(results: BattleResult[], matchId: string): RatedBattle | undefined {
  const [first, ...others] = results.filter((result) => result.matchId === matchId);
  return first && [first, ...others];
}

function readResults(db: Transaction, guildId: string, ids: string[]): Promise<BattleResult[]> {
  const orderBy = [{ outcome: 'desc' as const }, { seat: 'asc' as const }];
  return db.battleResult.findMany({ where: { guildId, matchId: { in: ids }, ...RATED }, orderBy });
}

export async function loadRatedBattles(db: Transaction, guildId: string, ids: string[]): Promise<RatedBattle[]> {
  const results = await readResults(db, guildId, ids);
  return ids.map((id) => battleOf(results, id)).filter((battle) => battle !== undefined);
}

/** The ids of this season's latest battles that can be voided, newest first: the server's, or one member's. */
export async function voidableIds(
  db: Transaction,
  guildId: string,
  userId: string | undefined,
  most: number,
): Promise<string[]> {
  const results = await db.battleResult.findMany({
    where: { guildId, userId, season: await currentSeason(db, guildId), isVoid: false, ...RATED },
    select: { matchId: true },
    orderBy: [{ endedAt: 'desc' }, { matchId: 'asc' }],
    take: 2 * most,
  });
  return [...new Set(results.map(({ matchId }) => matchId))].slice(0, most);
}

/** The battle, if it is of this season or is void already. */
export async function findVoidable(
  db: Transaction,
  guildId: string,
  id: string,
  season: number,
): Promise<RatedBattle | Refusal> {
  const [battle] = await loadRatedBattles(db, guildId, [id]);
  if (!battle) return new Refusal('That rated battle is not on record here. `/admin void` lists those that are.');
  const [{ season: playedIn, isVoid }] = battle;
  return isVoid || playedIn === season
    ? battle
    : new Refusal(`That battle was in season ${playedIn}, which is closed. Its tables are final, so nothing changed.`);
}

/**
 * Subtracts each player's change from their rating as it is now, so later battles keep what they gave.
 * Returns the battle as it was before, and leaves one that was void alone.
 */
export async function voidBattle(
  tx: Transaction,
  guildId: string,
  id: string,
  at: Date,
): Promise<RatedBattle | Refusal> {
  const battle = await findVoidable(tx, guildId, id, await lockLadders(tx, guildId));
  if (battle instanceof Refusal || battle[0].isVoid) return battle;
  await tx.battleResult.updateMany({ where: { matchId: id }, data: { isVoid: true } });
  for (const result of battle) await takeBack(tx, result, at);
  return battle;
}

async function takeBack(
  tx: Transaction,
  { userId, guildId, mode, season, ratingChange }: BattleResult,
  at: Date,
): Promise<void> {
  const [rating, score] = [
    { userId, guildId, mode },
    { userId, guildId, board: mode },
  ];
  const another = await tx.battleResult.findFirst({ where: { ...rating, season, isVoid: false, ...RATED } });
  if (!another) {
    // With no rated battle left, they are a newcomer again, and have no place on the board.
    await tx.rating.deleteMany({ where: rating });
    await tx.score.deleteMany({ where: score });
  } else if (ratingChange) {
    await tx.rating.updateMany({ where: rating, data: { points: { decrement: ratingChange } } });
    await tx.score.updateMany({ where: score, data: { score: { decrement: ratingChange }, reachedAt: at } });
  }
}
