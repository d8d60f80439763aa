import type { Feature } from '../../host/feature.ts';
import { ladderHelp } from './help.ts';
import { battleRecord } from './record.ts';
import { recordBattle } from './results.ts';
import { MODES, modeTitle } from './wording.ts';

export const ladder: Feature = {
  name: 'ladder',
  help: [ladderHelp],
  leaderboards: MODES.map((mode) => ({ id: mode, title: `${modeTitle(mode)} rating`, describe: String })),
  onMatchEnd: recordBattle,
  profile: battleRecord,

  exportUser: async (db, userId) => ({
    ratings: await db.rating.findMany({ where: { userId }, omit: { userId: true } }),
    results: await db.battleResult.findMany({ where: { userId }, omit: { userId: true }, orderBy: { endedAt: 'asc' } }),
  }),

  async eraseUser(tx, userId) {
    await tx.rating.deleteMany({ where: { userId } });
    await tx.battleResult.deleteMany({ where: { userId } });
  },
};
