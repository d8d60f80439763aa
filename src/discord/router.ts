import type { CustomId } from '../host/custom-id.ts';
import type { Command, Feature, Route } from '../host/feature.ts';
import type { Click, CommandRequest } from '../host/request.ts';

/** Finds the feature's route that an interaction names. */
export class Router {
  private readonly commands = new Map<string, Command>();
  private readonly clicks = new Map<string, Route<Click>>();

  constructor(features: Feature[]) {
    for (const { name, commands = [], routes = {} } of features) {
      for (const command of commands) this.commands.set(command.definition.toJSON().name, command);
      for (const [routeName, route] of Object.entries(routes)) this.clicks.set(`${name}:${routeName}`, route);
    }
  }

  command(name: string): Command | undefined {
    return this.commands.get(name);
  }

  commandRoute(name: string, subcommand: string): Route<CommandRequest> | undefined {
    const routes = this.commands.get(name)?.routes;
    return routes instanceof Map ? routes.get(subcommand) : routes;
  }

  clickRoute({ feature, route }: CustomId): Route<Click> | undefined {
    return this.clicks.get(`${feature}:${route}`);
  }
}
