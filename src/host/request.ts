import type { CustomId } from './custom-id.ts';

export interface Member {
  id: string;
  /** As the server shows it. Members' text: pass it through `asText` wherever Markdown is read. */
  displayName: string;
  isBot: boolean;
}

export interface Place {
  guildId: string;
  channelId: string;
}

/** The place of a member's own match once the server where it began has been erased. */
export const NOWHERE: Place = { guildId: '0', channelId: '0' };

/** An interaction as plain data. */
export interface Request extends Place {
  member: Member;
  canManageServer: boolean;
  /** The bot's own permissions in this channel. */
  botPermissions: bigint;
  /** The channel that holds this one, when this one is a thread. */
  threadParentId?: string;
  /** Whether a thread can be started from this channel. */
  allowsThreads: boolean;
  /** Whether this is the chat of a voice or stage channel. */
  inVoice: boolean;
  inPrivateThread: boolean;
}

/** A command's options as Discord sent them, not yet checked. */
export type RawOptions = Record<string, unknown>;

export interface CommandRequest extends Request {
  subcommand: string;
  options: RawOptions;
  /** The option that is being typed in, while a command is not yet sent. */
  focused?: string;
}

/** A file that a member attached, as Discord describes it. `download` fetches it. */
export interface Upload {
  url: string;
  size: number;
}

/** A button, a menu or a submitted modal. */
export interface Click extends Request, CustomId {
  /** A menu's chosen values. */
  values: string[];
  /**
   * The values that the menu showed as chosen. `withTicks` tells from them what the member changed.
   * Absent if the message has been redrawn without that menu.
   */
  defaults?: string[];
  /** A modal's inputs by custom id; a menu in a modal gives its values joined by commas. */
  fields: Record<string, string>;
  /** The files that were attached in a modal. */
  uploads: Upload[];
  /** Absent for a modal that a command opened. `askedBy` is the member whose command or click it answered. */
  message?: { id: string; isPrivate: boolean; askedBy?: string };
}
