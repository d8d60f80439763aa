import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteraction,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIInteractionGuildMember,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { CustomId } from '../host/custom-id.ts';
import type { Click, CommandRequest, Member, Request } from '../host/request.ts';
import { kindOf } from './channels.ts';

type CommandInteraction = APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;
type InServer = { guild_id: string; member: APIInteractionGuildMember };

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

const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export function isInServer(interaction: APIInteraction): interaction is APIInteraction & InServer {
  return interaction.guild_id !== undefined && interaction.member !== undefined;
}

export function toMember(user: APIUser, nickname?: string | null): Member {
  return { id: user.id, displayName: nickname ?? user.global_name ?? user.username, isBot: user.bot ?? false };
}

function toRequest({
  guild_id: guildId,
  member,
  channel,
  app_permissions: botPermissions,
}: APIInteraction & InServer): Request {
  const kind = channel && kindOf(channel.type);
  return {
    guildId,
    channelId: channel?.id ?? '',
    member: toMember(member.user, member.nick),
    canManageServer: (BigInt(member.permissions) & MANAGES_SERVER) !== 0n,
    botPermissions: BigInt(botPermissions),
    threadParentId: kind === 'thread' ? ((channel as { parent_id?: string }).parent_id ?? '') : undefined,
    allowsThreads: channel?.type === ChannelType.GuildText,
    inVoice: kind === 'voice',
    inPrivateThread: channel?.type === ChannelType.PrivateThread,
  };
}

/** A command, or a command that is still being typed. */
export function toCommandRequest(interaction: CommandInteraction & InServer): CommandRequest {
  const { options: given = [], resolved } = interaction.data as {
    options?: Option[];
    resolved?: APIInteractionDataResolved;
  };
  const subcommand = given.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const options = subcommand ? (subcommand.options ?? []) : given;
  return {
    ...toRequest(interaction),
    subcommand: subcommand?.name ?? '',
    options: Object.fromEntries(options.map((option) => [option.name, valueOf(option, resolved)])),
    focused: options.find((option) => option.focused)?.name,
  };
}

function valueOf({ type, value }: Option, { users, members }: APIInteractionDataResolved = {}): unknown {
  if (typeof value !== 'string') return value;
  const user = type === ApplicationCommandOptionType.User ? users?.[value] : undefined;
  return user ? toMember(user, members?.[value]?.nick) : storable(value);
}

export function toClick(
  interaction: (APIMessageComponentInteraction | APIModalSubmitInteraction) & InServer,
  customId: CustomId,
): Click {
  const { message, data } = interaction;
  const isModal = interaction.type === InteractionType.ModalSubmit;
  return Object.assign(toRequest(interaction), customId, {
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
  if (menu?.type === ComponentType.ChannelSelect) return (menu.default_values ?? []).map(({ id }) => id);
  return menu?.type === ComponentType.StringSelect
    ? menu.options.flatMap((option) => (option.default ? option.value : []))
    : undefined;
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
