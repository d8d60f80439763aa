import type { CustomId } from '../host/custom-id.ts';
import type { Command, Feature, Route } from '../host/feature.ts';
import type { Click, CommandRequest } from '../host/request.ts';

export interface Destination<Incoming> {
  feature: Feature;
  route: Route<Incoming>;
}

/** Finds the feature's route that an interaction names. */
export class Router {
  private readonly commands = new Map<string, { feature: Feature; command: Command }>();
  private readonly clicks = new Map<string, Destination<Click>>();

  constructor(features: Feature[]) {
    for (const feature of features) {
      const { name, commands = [], routes = {} } = feature;
      for (const command of commands) this.commands.set(command.definition.toJSON().name, { feature, command });
      for (const [routeName, route] of Object.entries(routes))
        this.clicks.set(`${name}:${routeName}`, { feature, route });
    }
  }

  command(name: string): Command | undefined {
    return this.commands.get(name)?.command;
  }

  forCommand(name: string, subcommand: string): Destination<CommandRequest> | undefined {
    const found = this.commands.get(name);
    const routes = found?.command.routes;
    const route = routes instanceof Map ? routes.get(subcommand) : routes;
    return found && route && { feature: found.feature, route };
  }

  forClick({ feature, route }: CustomId): Destination<Click> | undefined {
    return this.clicks.get(`${feature}:${route}`);
  }
}
