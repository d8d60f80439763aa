import type { Transaction } from '../../store/store.ts';
import type { Host, HostParts } from '../host.ts';
import type { Refusal, Screen } from '../reply.ts';
import type { Ending, Match } from './match.ts';

/** Something that happened, as JSON that carries the resulting values and names seats, never members. */
export interface GameEvent {
  type: string;
  /** The only seat that may see it. Without this, it is public. */
  onlyFor?: number;
}

/** More to save in the same transaction as a match. A refusal undoes all of it. */
export type Write = (tx: Transaction) => Promise<Refusal | void>;

export type Scenery = Pick<HostParts, 'spriteUrl'>;

/** The contract between a game and the host. Its state is loaded afresh for each click, so `apply` changes it in place. */
export interface Game<State = unknown> {
  name: string;
  /** The version of the snapshots and events that it writes. */
  format: number;
  /** A `public` match has a board that the host keeps up to date; a `private` one is drawn only when its player asks. */
  audience: 'public' | 'private';
  /** Whether a waiting player is pinged at half time. */
  reminds?: boolean;

  /** Validates a snapshot of this format or any earlier one, and throws if it is not sound. */
  load(snapshot: unknown, format: number): State;
  save(state: State): unknown;

  /** What the seat may do now, as short strings that fit in a custom id. */
  actions(state: State, seat: number): string[];
  /** Takes one of `actions`, or whatever `computerAction` chose. */
  apply(state: State, seat: number, action: string): GameEvent[];
  /** Runs outside any transaction, and must use only what a player in that seat could know. */
  computerAction?(state: State, seat: number, host: Host): string | Promise<string>;
  /** Rewards and costs that must be saved with these events. The write may note its results in the state. */
  consequences?(match: Match<State>, events: GameEvent[], host: Host): Write | undefined;
  /** False until the first turn, while leaving or idling only cancels. */
  hasBegun(state: State): boolean;
  ending(state: State): Ending | undefined;

  draw(match: Match<State>, scenery: Scenery): Screen;
  /** A player's private screen in a public match. The host refreshes it when the prompt or the clock changes. */
  drawPanel?(match: Match<State>, seat: number, scenery: Scenery): Screen;
}
