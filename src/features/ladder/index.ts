import type { Feature } from '../../host/feature.ts';
import { recordBattle } from './results.ts';

export const ladder: Feature = {
  name: 'ladder',
  onMatchEnd: recordBattle,

  exportUser: async (db, userId) => ({
    ratings: await db.rating.findMany({ where: { userId }, omit: { userId: true } }),
    results: await db.battleResult.findMany({ where: { userId }, omit: { userId: true }, orderBy: { endedAt: 'asc' } }),
  }),

  async eraseUser(tx, userId) {
    await tx.rating.deleteMany({ where: { userId } });
    await tx.battleResult.deleteMany({ where: { userId } });
  },
};
