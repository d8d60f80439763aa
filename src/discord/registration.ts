import { DiscordAPIError, type REST } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Routes,
} from 'discord-api-types/v10';
import { definitionOf } from '../host/command.ts';
import type { Feature } from '../host/feature.ts';
import { type Account, DiscordSetupError, inviteLink } from './account.ts';
import { asDeliveryError } from './errors.ts';

/** Only these keys are compared, because Discord adds ids, versions and defaults to whatever it is sent. */
const DEFINING_KEYS = [
  'name',
  'description',
  'options',
  'choices',
  'value',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'channel_types',
  'default_member_permissions',
  'type',
  'name_localizations',
  'description_localizations',
];
/** These can't be set on one server's commands, so whatever Discord reports there is no difference. */
const GLOBAL_KEYS = ['contexts', 'integration_types'];

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** Where commands can be offered, and how Discord is told so. Only global commands say where they work. */
const SCOPES = {
  'one-server': {},
  servers: { contexts: [Guild], integration_types: [GuildInstall] },
  'servers-and-dm': { contexts: [Guild, BotDM], integration_types: [GuildInstall] },
  anywhere: { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] },
};

export type CommandScope = keyof typeof SCOPES;

interface ScopeSettings {
  guildId?: string;
  playsOutsideServers: boolean;
}

/** The widest scope that the host's settings and the application allow. */
export function commandScope({ guildId, playsOutsideServers }: ScopeSettings, account: Account): CommandScope {
  if (guildId) return 'one-server';
  if (!playsOutsideServers) return 'servers';
  return account.allowsUserInstall ? 'anywhere' : 'servers-and-dm';
}

/** The commands as Discord is sent them. */
export function commandDefinitions(features: Feature[], scope: CommandScope = 'anywhere'): { name: string }[] {
  return features.flatMap(({ commands = [], needsServer }) => {
    const where = SCOPES[needsServer && scope !== 'one-server' ? 'servers' : scope];
    return commands.map((command) => ({ ...definitionOf(command), ...where }));
  });
}

/** Registers the commands unless Discord has them already, since it allows only 200 creations a day. Returns whether it did. */
export async function registerCommands(
  rest: REST,
  account: Account,
  features: Feature[],
  settings: ScopeSettings,
): Promise<boolean> {
  const { applicationId } = account;
  const { guildId } = settings;
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const wanted = commandDefinitions(features, commandScope(settings, account));
  try {
    const keys = guildId ? DEFINING_KEYS : [...DEFINING_KEYS, ...GLOBAL_KEYS];
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
    // An application with Activities has an Entry Point command, and Discord refuses a list that leaves it out.
    const body = [...wanted, ...registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)];
    if (fingerprint(registered, keys) === fingerprint(body, keys)) return false;
    await rest.put(route, { body });
    return true;
  } catch (error) {
    if (guildId && error instanceof DiscordAPIError && [403, 404].includes(error.status)) {
      throw new DiscordSetupError(
        `The bot is not in the server that DISCORD_GUILD_ID names. Correct the id, or invite it: ${inviteLink(applicationId)}`,
      );
    }
    const cause = asDeliveryError(error).message.replaceAll('\n', ' ');
    throw new DiscordSetupError(`Discord would not register the commands (${cause}). Try again in a few minutes.`);
  }
}

function fingerprint(commands: { name: string; type?: number }[], keys: string[]): string {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name) || (a.type ?? 0) - (b.type ?? 0));
  const isDefault = (value: unknown): boolean =>
    value === null || value === false || (Array.isArray(value) && value.length === 0);
  const withoutDefaults: unknown = JSON.parse(JSON.stringify(sorted), (key, value: unknown) => {
    if (isDefault(value)) return undefined;
    // Translations are keyed by locale, so they become a list before the keys are filtered.
    return key.endsWith('_localizations')
      ? Object.entries(value as object)
          .map(String)
          .sort()
      : value;
  });
  return JSON.stringify(withoutDefaults, keys);
}
