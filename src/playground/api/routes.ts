import { applicationRoutes } from './application-routes.ts';
import { channelRoutes } from './channel-routes.ts';
import { interactionRoutes } from './interaction-routes.ts';
import type { Route } from './route.ts';

const routes = { ...interactionRoutes, ...channelRoutes, ...applicationRoutes };

export type RouteName = keyof typeof routes;

export const routeNames = Object.keys(routes) as RouteName[];

const matchers = routeNames.map((name) => ({
  name,
  expression: new RegExp(`^${routes[name].pattern.replace(' ', ' /api/v10').replaceAll('*', '([^/]+)')}$`),
}));

export function findRoute(method: string, path: string): { name: RouteName; route: Route; segments: string[] } | null {
  const line = `${method} ${path.replaceAll('%40', '@')}`;
  for (const { name, expression } of matchers) {
    const match = expression.exec(line);
    if (match) return { name, route: routes[name], segments: match.slice(1) };
  }
  return null;
}
