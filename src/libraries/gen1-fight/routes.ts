import type { Game } from '../../host/match/match.ts';
import { type DrawAside, playRoute, viewMatchRoute } from '../../host/play.ts';
import { alwaysOpenRoutes, type ClickRoutes } from '../../host/route.ts';

/**
 * The buttons of a private fight: `play`, `fight` to come back to it, and a route for each of its pages. None of them can
 * start a fight, so one that is under way can be finished after its game is switched off.
 */
export function fightRoutes<State>(game: Game<State>, pages: Record<string, DrawAside<State>>): ClickRoutes {
  const routes: ClickRoutes = { play: playRoute(game), fight: viewMatchRoute(game, 'update') };
  for (const [name, draw] of Object.entries(pages))
    routes[name] = viewMatchRoute(game, 'update', (match, click, host) => !match.ending && draw(match, click, host));
  return alwaysOpenRoutes(routes);
}
