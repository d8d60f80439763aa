import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { labelsToValues, type Options, type OptionValues, readOptions } from './options.ts';
import { Refusal } from './refusal.ts';
import type { CommandRequest, Request } from './request.ts';
import type { Route } from './route.ts';

/** A command that has no subcommands, or one subcommand. Make one with {@link commandRoute}. */
export interface CommandRoute extends Route<CommandRequest> {
  description: string;
  options: Options;
}

interface CommandGroup {
  description: string;
  subcommands: Record<string, CommandRoute>;
}

export type Command = (CommandRoute | CommandGroup) & {
  name: string;
  /** The permissions that a member needs to see it, unless the server decides otherwise. */
  defaultPermissions?: bigint;
};

export type WithOptions<Given extends Options> = Request & { options: OptionValues<Given> };

/** `run` gets each option by name, with its type, once all of them have been checked. */
export function commandRoute<Given extends Options = Record<never, never>>(
  route: Route<WithOptions<Given>> & { description: string; options?: Given },
): CommandRoute {
  const { options = {} as Given } = route;
  return {
    ...route,
    options,
    async run(request, host) {
      const values = readOptions(options, await labelsToValues(options, request, host));
      return values instanceof Refusal ? values : route.run({ ...request, options: values }, host);
    },
  };
}

/** The command as Discord is sent it. */
export function definitionOf(command: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const options =
    'subcommands' in command
      ? Object.entries(command.subcommands).map(([name, route]) => ({
          type: ApplicationCommandOptionType.Subcommand as const,
          name,
          description: route.description,
          options: optionDefinitions(route),
        }))
      : optionDefinitions(command);
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    description: command.description,
    default_member_permissions: command.defaultPermissions?.toString(),
    options,
  };
}

function optionDefinitions({ options }: CommandRoute): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(([name, { definition }]) => ({ name, ...definition }));
}
