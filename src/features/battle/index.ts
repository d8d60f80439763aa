import type { Feature } from '../../host/feature.ts';
import { challengeGame } from './challenge-game.ts';
import { accept, acceptWith, decline, withdraw } from './challenge.ts';
import { pickHand } from './classic/mode.ts';
import { battleCommand } from './command.ts';
import { pickSwitch } from './gen1/choices.ts';
import { openPanel, refreshPanel } from './gen1/mode.ts';
import { classicHelp, gen1Help } from './help.ts';
import { cancel, moveToBottom, playAction, statsClick } from './live-battle.ts';
import { MODES, SWITCHES } from './modes.ts';
import { replayRoutes } from './replay/routes.ts';
import { rematch } from './start.ts';
import { acceptInThread, playInThread } from './thread.ts';
import { askNames, rename } from './trainers.ts';

export { battleIn } from './channel.ts';
export type { ModeName } from './terms.ts';
export { summarise } from './modes.ts';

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
