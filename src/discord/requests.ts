import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { CustomId } from '../host/custom-id.ts';
import type { Click, CommandRequest, Member, Request } from '../host/request.ts';
import { kindOf } from './channels.ts';

type CommandInteraction = APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  value?: unknown;
  focused?: boolean;
  options?: Option[];
}

interface ModalPart {
  custom_id?: string;
  value?: unknown;
  values?: string[];
  component?: ModalPart;
  components?: ModalPart[];
}

export function toMember(user: APIUser, nickname?: string | null): Member {
  return { id: user.id, displayName: nickname ?? user.global_name ?? user.username, isBot: user.bot ?? false };
}

/**
 * A member's own install of the app also works on servers, so an interaction's server counts as ours only if it has the
 * bot or has added the commands. Its bans and switches then hold, whichever install was used.
 */
export function toRequest(interaction: APIInteraction, hasJoined: (guildId: string) => boolean): Request {
  const { guild_id: id, member, user, channel, authorizing_integration_owners: installs } = interaction;
  const isOurs = id !== undefined && (installs[ApplicationIntegrationType.GuildInstall] === id || hasJoined(id));
  const has = (permissions: bigint): boolean =>
    (BigInt(member?.permissions ?? 0) & (permissions | PermissionFlagsBits.Administrator)) !== 0n;
  const kind = channel && kindOf(channel.type);
  return {
    guildId: isOurs ? id : null,
    foreignGuildId: isOurs ? undefined : id,
    channelId: channel?.id ?? '',
    member: toMember(member?.user ?? (user as APIUser), member?.nick),
    locale: 'locale' in interaction ? interaction.locale : '',
    serverLocale: interaction.guild_locale,
    canManageServer: isOurs && has(PermissionFlagsBits.ManageGuild),
    isSeenByOthers: member
      ? isOurs || has(PermissionFlagsBits.UseExternalApps)
      : interaction.context !== InteractionContextType.BotDM,
    botPermissions: BigInt(interaction.app_permissions),
    threadParentId: kind === 'thread' ? ((channel as { parent_id?: string }).parent_id ?? '') : undefined,
    allowsThreads: isOurs && channel?.type === ChannelType.GuildText,
    inVoice: kind === 'voice',
    inPrivateThread: channel?.type === ChannelType.PrivateThread,
  };
}

/** A command, or a command that is still being typed. */
export function toCommandRequest(request: Request, interaction: CommandInteraction): CommandRequest {
  const { options: given = [], resolved } = interaction.data as {
    options?: Option[];
    resolved?: APIInteractionDataResolved;
  };
  const subcommand = given.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const options = subcommand ? (subcommand.options ?? []) : given;
  return {
    ...request,
    subcommand: subcommand?.name ?? '',
    options: Object.fromEntries(options.map((option) => [option.name, valueOf(option, resolved)])),
    focused: options.find((option) => option.focused)?.name,
  };
}

function valueOf({ type, value }: Option, { users, members, attachments }: APIInteractionDataResolved = {}): unknown {
  if (typeof value !== 'string') return value;
  if (type === ApplicationCommandOptionType.Attachment) return attachments?.[value] ?? value;
  const user = type === ApplicationCommandOptionType.User ? users?.[value] : undefined;
  return user ? toMember(user, members?.[value]?.nick) : storable(value);
}

export function toClick(
  request: Request,
  interaction: APIMessageComponentInteraction | APIModalSubmitInteraction,
  customId: CustomId,
): Click {
  const { message, data } = interaction;
  const isModal = interaction.type === InteractionType.ModalSubmit;
  return Object.assign(request, customId, {
    values: 'values' in data ? data.values.map(storable) : [],
    defaults: 'values' in data ? defaultsIn(message, data.custom_id) : undefined,
    fields: isModal ? Object.fromEntries(fieldsIn(data as ModalPart)) : {},
    uploads: isModal ? Object.values(interaction.data.resolved?.attachments ?? {}) : [],
    message: message && {
      id: message.id,
      isPrivate: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      askedBy: message.interaction_metadata?.user.id,
    },
  });
}

/** Discord sends the clicked message whole, so even an old one says what its menus showed. */
function defaultsIn(message: APIMessage | undefined, customId: string): string[] | undefined {
  const menu = message?.components
    ?.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .find((control) => 'custom_id' in control && control.custom_id === customId);
  switch (menu?.type) {
    case ComponentType.StringSelect:
      return menu.options.flatMap((option) => (option.default ? option.value : []));
    case ComponentType.ChannelSelect:
    case ComponentType.RoleSelect:
    case ComponentType.UserSelect:
      return (menu.default_values ?? []).map(({ id }) => id);
    default:
      return undefined;
  }
}

function fieldsIn({ custom_id: id = '', value, values, component, components }: ModalPart): [string, string][] {
  const children = component ? [component] : components;
  if (children) return children.flatMap(fieldsIn);
  return [[id, storable(values?.join(',') ?? (typeof value === 'string' ? value : ''))]];
}

/** Postgres takes any text but the NUL character. */
function storable(text: string): string {
  return text.replaceAll('\0', '');
}
