import type {
  ActionRowBuilder,
  EmbedBuilder,
  MessageActionRowComponentBuilder,
  ModalBuilder,
} from '@discordjs/builders';
import type { SentMessage } from './delivery.ts';
import type { Match } from './match/match.ts';

export type Row = ActionRowBuilder<MessageActionRowComponentBuilder>;

/** A whole message. Whatever it leaves out is cleared when it replaces another. */
export interface Screen {
  content?: string;
  embeds?: EmbedBuilder[];
  rows?: Row[];
  files?: { name: string; data: Uint8Array }[];
  /** The only members whom this message may notify. */
  pings?: string[];
}

/** Redraw the clicked message, post for the whole channel, or post for this member alone. */
export type Form = 'update' | 'public' | 'private';

/** A member's mistake, as opposed to a fault. It changes nothing, and they are told in private what to do. */
export class Refusal {
  readonly kind = 'refusal';

  constructor(
    readonly reason: string,
    readonly rows: Row[] = [],
  ) {}
}

export interface ScreenReply {
  kind: 'screen';
  form: Form;
  screen: Screen;
  /** Work that goes on once the member has their answer, such as showing progress. */
  afterwards?: (message: SentMessage) => Promise<void>;
}

/** Shows a match. The host draws it, keeps track of its board, and refreshes its other screens. */
export interface MatchReply {
  kind: 'match';
  form: Form;
  match: Match;
}

export interface ModalReply {
  kind: 'modal';
  modal: ModalBuilder;
}

export type Reply = ScreenReply | MatchReply | ModalReply | Refusal;

export function showScreen(form: Form, screen: Screen, afterwards?: ScreenReply['afterwards']): ScreenReply {
  return { kind: 'screen', form, screen, afterwards };
}

/** Shows the match, or passes on the refusal that came in its place. */
export function showMatch(form: Form, match: Match | Refusal): MatchReply | Refusal {
  return match instanceof Refusal ? match : { kind: 'match', form, match };
}

export function showModal(modal: ModalBuilder): ModalReply {
  return { kind: 'modal', modal };
}
