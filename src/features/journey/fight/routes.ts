import type { Host } from '../../../host/host.ts';
import { playRoute, viewMatchRoute } from '../../../host/play.ts';
import { showMatch, showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { alwaysOpenRoutes, type ClickRoutes, type Route } from '../../../host/route.ts';
import type { Screen } from '../../../host/screen.ts';
import { journeyGame } from './game.ts';
import { drawLog, drawMore, drawTurn } from './screens.ts';
import type { FightMatch } from './state.ts';

/** A click that shows the fight in another way, and changes nothing. */
function viewRoute(draw: (match: FightMatch, click: Click, host: Host) => Screen | Promise<Screen>): Route<Click> {
  return viewMatchRoute(journeyGame, 'update', async (match, click, host) =>
    match.ending ? showMatch('update', match) : showScreen('update', await draw(match, click, host)),
  );
}

/** None of these can start a fight, so one under way may finish after the Journey is switched off. */
export const fightRoutes: ClickRoutes = alwaysOpenRoutes({
  play: playRoute(journeyGame),
  pick: playRoute(journeyGame),
  fight: viewMatchRoute(journeyGame, 'update'),
  bench: viewRoute((match) => drawTurn(match, 'bench')),
  heal: viewRoute((match) => drawTurn(match, 'heal')),
  more: viewRoute(drawMore),
  log: viewRoute(async (match, { argument }, { matches }) =>
    drawLog(match, await matches.publicEvents(journeyGame, match.id), argument),
  ),
});
