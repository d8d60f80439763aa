import type { Feature } from '../../host/feature.ts';
import { gateRoutes, start } from './gate.ts';
import { safariHelp } from './help.ts';
import { nicknameRoutes } from './nickname.ts';
import { changeOdds, odds } from './odds.ts';
import { pc, pcRoutes } from './pc/routes.ts';
import { eraseUser, exportUser, profile, speciesLeaderboard } from './records.ts';
import { shareRoutes } from './share.ts';
import { safariGame } from './visit/game.ts';
import { leave, show, visitRoutes } from './visit/routes.ts';

export { type Catch, findCatch, type PcOrder, type PcPage, readPcPage } from './pc/storage.ts';

export const safari: Feature = {
  name: 'safari',
  commands: [
    { name: 'safari', description: 'Catch Pokémon in the Safari Zone', subcommands: { start, show, pc, odds, leave } },
  ],
  games: [safariGame],
  switches: [{ id: 'safari', label: 'Safari Zone' }],
  routes: { ...gateRoutes, ...visitRoutes, ...pcRoutes, ...nicknameRoutes, ...shareRoutes, odds: changeOdds },
  help: [safariHelp],
  leaderboards: [speciesLeaderboard],
  profile,
  exportUser,
  eraseUser,
};
