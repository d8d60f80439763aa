import type { Host } from '../../host/host.ts';
import { forfeitBy } from '../../host/match/endings.ts';
import { seatOf } from '../../host/match/match.ts';
import { lockAgainstSeating } from '../../host/match/seating-lock.ts';
import { Refusal } from '../../host/reply.ts';
import { Prisma } from '../../store/generated/client.ts';
import type { Transaction } from '../../store/store.ts';

const ERASED_NAME = 'Former trainer';

/**
 * Removes a member from every table. Their live matches are given up first, as `/battle forfeit` would, so an opponent
 * still gets a rated win. Returns the ids of those that have a board to redraw.
 */
export async function eraseMember(host: Host, userId: string): Promise<string[]> {
  const boards: string[] = [];
  for (;;) {
    for (const id of await liveMatchIds(host.db, userId)) {
      const ended = await host.matches.change(id, (match) => {
        const seat = seatOf(match, userId);
        return match.ending || seat === undefined ? undefined : { ending: forfeitBy(match, seat) };
      });
      if (!(ended instanceof Refusal) && ended.game.audience === 'public') boards.push(id);
    }

    const isErased = await host.db.$transaction(async (tx) => {
      await lockAgainstSeating(tx, userId);
      // Someone has challenged them meanwhile, or they have started a game through another process.
      if ((await liveMatchIds(tx, userId)).length > 0) return false;
      for (const feature of host.features) await feature.eraseUser?.(tx, userId);
      await eraseFromHost(tx, userId, boards);
      return true;
    });
    if (isErased) return boards;
  }
}

async function liveMatchIds(db: Transaction, userId: string): Promise<string[]> {
  const seats = await db.seat.findMany({ where: { userId, match: { endedAt: null } }, select: { matchId: true } });
  return seats.map(({ matchId }) => matchId);
}

/** A match stays, without the member, only if it is someone else's too or its board has still to be redrawn. */
async function eraseFromHost(tx: Transaction, userId: string, boards: string[]): Promise<void> {
  await tx.score.deleteMany({ where: { userId } });
  await tx.match.deleteMany({
    where: { id: { notIn: boards }, seats: { some: { userId }, none: { userId: { not: null }, NOT: { userId } } } },
  });
  // The member named their rival, too.
  await tx.seat.updateMany({
    where: { isComputer: true, match: { seats: { some: { userId } } } },
    data: { name: 'Computer' },
  });
  await tx.seat.updateMany({
    where: { userId },
    data: {
      userId: null,
      name: ERASED_NAME,
      remark: null,
      team: Prisma.DbNull,
      panelToken: null,
      panelExpiresAt: null,
    },
  });
}
