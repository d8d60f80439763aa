import type { Feature } from '../../../host/feature.ts';
import { publicRoutes } from '../../../host/route.ts';
import { stopPreference } from '../../../host/stop-preference.ts';
import { msg } from '../../../text/messages.ts';
import { accept, acceptOpen, acceptWith, decline, withdraw } from './answers.ts';
import { pickHand } from './classic/mode.ts';
import { changeChoice, reopen } from './gen1/change-choice.ts';
import { openPanel, refreshPanel } from './gen1/mode.ts';
import { classicHelp, gen1Help } from './help.ts';
import { list, turnListPage } from './list.ts';
import {
  BATTLE_GAMES,
  cancel,
  forfeit,
  forfeitClick,
  giveUp,
  moreMenu,
  moveToBottom,
  openBench,
  playAction,
  playOn,
  show,
  showClick,
  statsClick,
  statsCommand,
} from './live-battle.ts';
import { SWITCHES } from './modes.ts';
import { reviewCommand } from './replay/review-command.ts';
import { replayCommand, replayRoutes } from './replay/routes.ts';
import { SLOW_PINGS } from './slow.ts';
import { rematch, start, startFromHelp, startShort } from './start.ts';
import { nextRival, showStreak } from './streak/routes.ts';
import { acceptInThread, playInThread } from './thread.ts';
import { askNames, rename } from './trainers.ts';
import { reportWin } from './wins.ts';

export { battleIn, channelKey } from './channel.ts';
export { bringTeam, type BroughtTeam, broughtTeamOf } from './brought-team.ts';
export { askUnderHouseRules, DEALT_TEAM } from './team-choice.ts';
export { battleId } from './controls.ts';
export { CLOCK_OPTION, describeClock, hoursOf } from './slow.ts';
export type { Remark } from './remarks.ts';
export { showReplay } from './replay/routes.ts';
export { nextStepButton } from './stakes.ts';
export { threadPlan } from './thread.ts';
export { seatsFor, tellApart } from './trainers.ts';
export { agreedBattleOpening, openHere } from './opening.ts';
export { type BattleTerms, MODE_NAMES, type ModeName, termsSchema } from './terms.ts';
export { type BattleSummary, summarise, SWITCHES } from './modes.ts';
export { streak } from './streak/record.ts';

export const battle: Feature = {
  name: 'battle',
  // A battle under way may finish whatever the settings become, so only opening one checks them.
  alwaysOpen: true,
  switches: Object.values(SWITCHES),
  commands: [
    {
      name: 'battle',
      description: msg('Pokémon battles'),
      subcommands: {
        start,
        show,
        list,
        stats: statsCommand,
        forfeit,
        replay: replayCommand,
        review: reviewCommand,
        streak: showStreak,
      },
    },
  ],
  games: BATTLE_GAMES,
  preferences: [SLOW_PINGS],
  routes: {
    ...publicRoutes({
      play: playAction,
      bench: openBench,
      hand: pickHand,
      // Boards that an earlier release posted have a menu for the bench, which uses this route.
      switch: playAction,
      accept,
      'accept-open': acceptOpen,
      decline,
      withdraw,
      cancel,
      rename,
    }),
    panel: openPanel,
    'refresh-panel': refreshPanel,
    reopen,
    change: changeChoice,
    'accept-with': acceptWith,
    rematch,
    'next-rival': nextRival,
    show: showClick,
    stats: statsClick,
    forfeit: forfeitClick,
    more: moreMenu,
    'give-up': giveUp,
    'play-on': playOn,
    start: startFromHelp,
    short: startShort,
    bottom: moveToBottom,
    names: askNames,
    list: turnListPage,
    'stop-pings': stopPreference(SLOW_PINGS),
    thread: playInThread,
    'accept-in-thread': acceptInThread,
    ...replayRoutes,
  },
  onMatchEnd: reportWin,
  help: [classicHelp, gen1Help],
  exportUser: (db, userId) => db.trainer.findUnique({ where: { userId } }),
  eraseUser: async (tx, userId) => {
    await tx.trainer.deleteMany({ where: { userId } });
  },
};
