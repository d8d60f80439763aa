import { formatPaste } from '../../engines/paste/index.ts';
import type { Feature } from '../../host/feature.ts';
import { browsingRoutes } from './browse.ts';
import { builderRoutes } from './builder/routes.ts';
import { teamCommand, teamsHelp } from './command.ts';
import { importRoutes } from './import.ts';
import { allTeams } from './storage.ts';

export { flawIn, type Roster, rosterSchema } from './roster.ts';
export { findTeam, savedTeams, suggestTeams, type Team, TEAM_GONE, teamById } from './storage.ts';

export const teams: Feature = {
  name: 'team',
  commands: [teamCommand],
  routes: { ...browsingRoutes, ...importRoutes, ...builderRoutes },
  help: [teamsHelp],
  async exportUser(db, userId) {
    const brought = await db.seat.findMany({ where: { userId }, select: { matchId: true, team: true } });
    return {
      teams: (await allTeams(db, userId)).map(({ name, isDraft, members }) => ({
        name,
        isDraft,
        members,
        paste: formatPaste(members),
      })),
      refusedPaste: await db.refusedPaste.findUnique({ where: { userId }, select: { name: true, text: true } }),
      broughtToBattles: brought.filter(({ team }) => team !== null),
    };
  },
  async eraseUser(tx, userId) {
    await tx.team.deleteMany({ where: { userId } });
    await tx.refusedPaste.deleteMany({ where: { userId } });
    await tx.$executeRaw`UPDATE "Seat" SET team = NULL WHERE "userId" = ${userId}`;
  },
};
