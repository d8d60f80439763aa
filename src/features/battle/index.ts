import type { Feature } from '../../host/feature.ts';
import { challengeGame } from './challenge-game.ts';
import { accept, acceptWith, decline, withdraw } from './challenge.ts';
import { classicHelp } from './classic/help.ts';
import { pickHand } from './classic/mode.ts';
import { battleCommand } from './command.ts';
import { gen1Help } from './gen1/help.ts';
import { openPanel, refreshPanel } from './gen1/mode.ts';
import { pickSwitch } from './gen1/switches.ts';
import { cancel, moveToBottom, playAction, statsClick } from './live-battle.ts';
import { MODES, SWITCHES } from './modes.ts';
import { askNames, rename } from './names.ts';
import { replayRoutes } from './replay/routes.ts';
import { rematch } from './start.ts';
import { acceptInThread, playInThread } from './thread.ts';

export { battleIn } from './channel.ts';
export type { ModeName } from './order.ts';
export { summarise } from './summary.ts';

export const battle: Feature = {
  name: 'battle',
  // A battle under way may finish whatever the settings become, so only opening one checks them.
  alwaysOpen: true,
  switches: Object.values(SWITCHES),
  commands: [battleCommand],
  games: [challengeGame, ...Object.values(MODES).map(({ game }) => game)],
  routes: {
    play: playAction,
    hand: pickHand,
    switch: pickSwitch,
    panel: openPanel,
    'refresh-panel': refreshPanel,
    accept,
    'accept-with': acceptWith,
    decline,
    withdraw,
    cancel,
    rematch,
    stats: statsClick,
    bottom: moveToBottom,
    names: askNames,
    rename,
    thread: playInThread,
    'accept-in-thread': acceptInThread,
    ...replayRoutes,
  },
  help: [classicHelp, gen1Help],
  exportUser: (db, userId) => db.trainer.findUnique({ where: { userId } }),
  eraseUser: async (tx, userId) => {
    await tx.trainer.deleteMany({ where: { userId } });
  },
};
