import type { Host } from './host.ts';
import type { Match } from './match/match.ts';
import type { Request } from './request.ts';
import type { Route } from './route.ts';
import type { GameSwitch } from './server-settings.ts';

type FindMatch<Incoming> = (host: Host, request: Incoming) => Promise<Match | undefined>;

/**
 * Returns a wrapper for the routes that lead back to a game. While `find` gives a match, they work whatever the
 * server's settings say, so that the match can be finished. They must not begin another while that one is live.
 */
export function openWhileUnderWay<Needed extends Request = Request>(game: GameSwitch, find: FindMatch<Needed>) {
  return <Incoming extends Needed, Extra>(route: Route<Incoming> & Extra): Route<Incoming> & Extra => ({
    ...route,
    alwaysOpen: true,
    async run(request, host) {
      const closed = await host.servers.check(request, game);
      return closed && !(await find(host, request)) ? closed : route.run(request, host);
    },
  });
}
