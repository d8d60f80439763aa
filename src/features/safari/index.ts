import type { Feature } from '../../host/feature.ts';
import { safariCommand } from './command.ts';
import { gateRoutes } from './gate.ts';
import { safariHelp } from './help.ts';
import { nicknameRoutes } from './nickname.ts';
import { changeOdds } from './odds.ts';
import { pcRoutes } from './pc/routes.ts';
import { eraseUser, exportUser, profile, speciesLeaderboard } from './records.ts';
import { shareRoutes } from './share.ts';
import { safariGame } from './visit/game.ts';
import { visitRoutes } from './visit/routes.ts';

export { type Catch, findCatch, type PcOrder, type PcPage, readPcPage } from './pc/storage.ts';

export const safari: Feature = {
  name: 'safari',
  commands: [safariCommand],
  games: [safariGame],
  switches: [{ id: 'safari', label: 'Safari Zone' }],
  routes: { ...gateRoutes, ...visitRoutes, ...pcRoutes, ...nicknameRoutes, ...shareRoutes, odds: changeOdds },
  help: [safariHelp],
  leaderboards: [speciesLeaderboard],
  profile,
  exportUser,
  eraseUser,
};
