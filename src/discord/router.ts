import type { Command, CommandRoute } from '../host/command.ts';
import type { CustomId } from '../host/custom-id.ts';
import type { Feature } from '../host/feature.ts';
import type { Click } from '../host/request.ts';
import type { Route } from '../host/route.ts';

export interface Destination<Found> {
  feature: Feature;
  route: Found;
}

/** Finds the feature's route that an interaction names. */
export class Router {
  private readonly commands = new Map<string, Destination<CommandRoute>>();
  private readonly clicks = new Map<string, Destination<Route<Click>>>();

  constructor(features: Feature[]) {
    for (const feature of features) {
      const { name, commands = [], routes = {} } = feature;
      for (const command of commands) {
        for (const [subcommand, route] of routesOf(command))
          add(this.commands, `${command.name} ${subcommand}`, { feature, route });
      }
      for (const [routeName, route] of Object.entries(routes))
        add(this.clicks, `${name}:${routeName}`, { feature, route });
    }
  }

  forCommand(name: string, subcommand: string): Destination<CommandRoute> | undefined {
    return this.commands.get(`${name} ${subcommand}`);
  }

  forClick({ feature, route }: CustomId): Destination<Route<Click>> | undefined {
    return this.clicks.get(`${feature}:${route}`);
  }
}

function routesOf(command: Command): [subcommand: string, route: CommandRoute][] {
  return 'subcommands' in command ? Object.entries(command.subcommands) : [['', command]];
}

function add<Found>(routes: Map<string, Found>, name: string, found: Found): void {
  if (routes.has(name)) throw new Error(`Two features have a route named ${name}.`);
  routes.set(name, found);
}
