import { randomBytes } from 'node:crypto';
import type { Place } from '../request.ts';
import type { Game } from './game.ts';

export interface Seat {
  /** Null for the computer and for an erased member. */
  userId: string | null;
  /** Members' text: pass it through `asText` wherever Markdown is read. */
  name: string;
  isComputer: boolean;
  /** A line for the final board, such as a change of rating. */
  remark: string | null;
  /** What the member brought to the match, as JSON of the game's own. It may hold typed names, so erasure clears it. */
  team?: unknown;
}

export type EndReason =
  /** By the rules of the game, as a win or a draw. */
  | 'played'
  | 'forfeit'
  | 'timeout'
  /** Given up before the first turn, or a challenge turned down or withdrawn. */
  | 'cancelled'
  /** The clock ran out before the first turn, or on everyone at once. */
  | 'expired'
  | 'admin'
  | 'undeliverable';

export interface Ending {
  reason: EndReason;
  winner: number | null;
}

export interface Match<State = unknown> extends Place {
  id: string;
  game: Game<State>;
  state: State;
  seats: Seat[];
  /** Rises with every write. */
  revision: number;
  /** Rises when the buttons on show stop being valid. The first of two secret choices leaves it alone. */
  prompt: number;
  /** What the match holds while it is live, such as its channel. No two matches hold the same key. */
  liveKey: string | null;
  /** The public board. */
  messageId: string | null;
  shownRevision: number;
  redrawAt: Date | null;
  failedDraws: number;
  /** The time allowed for each prompt. Null in games with no clock. */
  turnMs: number | null;
  deadline: Date | null;
  remindAt: Date | null;
  createdAt: Date;
  ending: (Ending & { at: Date }) | null;
}

export type EndedMatch<State = unknown> = Match<State> & { ending: NonNullable<Match['ending']> };

export function newMatchId(): string {
  return randomBytes(9).toString('base64url');
}

export function memberSeat(userId: string, name: string): Seat {
  return { userId, name, isComputer: false, remark: null };
}

export function computerSeat(name: string): Seat {
  return { userId: null, name, isComputer: true, remark: null };
}

export function isMatchOf<State>(game: Game<State>, match: Match): match is Match<State> {
  return match.game === game;
}

export function seatOf(match: Match, userId: string): number | undefined {
  const seat = match.seats.findIndex((candidate) => candidate.userId === userId);
  return seat === -1 ? undefined : seat;
}

/** The seats that have a choice to make. */
export function awaitedSeats(match: Match): number[] {
  if (match.ending) return [];
  return [...match.seats.keys()].filter((seat) => match.game.actions(match.state, seat).length > 0);
}

/** A link to the board, or to its channel while there is none. */
export function boardLink({ guildId, channelId, messageId }: Match): string {
  return `https://discord.com/channels/${guildId}/${channelId}${messageId ? `/${messageId}` : ''}`;
}
