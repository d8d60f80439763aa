import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { ENGLISH, inLanguage } from '../text/language.ts';
import { type Words } from '../text/messages.ts';
import { languageFor } from './languages.ts';
import { labelsToValues, type Options, type OptionValues, readOptions } from './options.ts';
import { Refusal } from './refusal.ts';
import type { CommandRequest, Place, Request, ServerPlace } from './request.ts';
import type { Route } from './route.ts';

/** A command that has no subcommands, or one subcommand. Make one with {@link commandRoute}. */
export interface CommandRoute<Where extends Place = Place> extends Route<CommandRequest & Where> {
  description: Words;
  options: Options;
}

export type ServerCommand = CommandRoute<ServerPlace>;

interface CommandGroup<Where extends Place> {
  description: Words;
  subcommands: Record<string, CommandRoute<Where>>;
}

export type Command<Where extends Place = Place> = (CommandRoute<Where> | CommandGroup<Where>) & {
  name: string;
  /** The permissions that a member needs to see it, unless the server decides otherwise. */
  defaultPermissions?: bigint;
};

export type WithOptions<Given extends Options, Where extends Place = Place> = Request &
  Where & { options: OptionValues<Given> };

/** `run` gets each option by name, with its type, once all of them have been checked. */
export function commandRoute<Given extends Options = Record<never, never>, Where extends Place = Place>(
  route: Route<WithOptions<Given, NoInfer<Where>>> & { description: Words; options?: Given },
): CommandRoute<Where> {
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
          ...described(route.description),
          options: optionDefinitions(route),
        }))
      : optionDefinitions(command);
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    ...described(command.description),
    default_member_permissions: command.defaultPermissions?.toString(),
    options,
  };
}

function optionDefinitions({ options }: CommandRoute): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(([name, { definition, description, choices }]) => ({
    name,
    ...definition,
    ...described(description),
    choices: choices?.map(({ value, label }) => ({
      value,
      name: inEnglish(label),
      name_localizations: translationsOf(label),
    })),
  })) as APIApplicationCommandBasicOption[];
}

function described(text: Words): { description: string; description_localizations?: LocalizationMap } {
  return { description: inEnglish(text), description_localizations: translationsOf(text) };
}

const inEnglish = (text: Words): string => inLanguage(ENGLISH, () => text());

/** The text for each of Discord's locales in which it differs from the English. */
function translationsOf(text: Words): LocalizationMap | undefined {
  const english = inEnglish(text);
  const translations = Object.values(Locale).flatMap((locale) => {
    const language = languageFor(locale);
    const translation = language ? inLanguage(language, () => text()) : english;
    return translation === english ? [] : [[locale, translation]];
  });
  return translations.length > 0 ? (Object.fromEntries(translations) as LocalizationMap) : undefined;
}
