import type { Host } from '../../host/host.ts';
import type { Game, GameEvent } from '../../host/match/game.ts';
import type { Match, Seat } from '../../host/match/match.ts';
import type { Screen } from '../../host/reply.ts';
import type { Order } from './order.ts';

/** One kind of battle that `/battle` can host. Its name is its game's. */
export interface BattleMode<State = unknown> {
  game: Game<State>;
  /** As in "a classic battle". */
  label: string;
  /** Seat 0 is whoever gave the order; seat 1 is their opponent or the computer. */
  begin(order: Order, host: Host, seats: Seat[]): State;
  /** What to log of a battle that has just begun. */
  openingEvents?(state: State): GameEvent[];
  /** Lines that tell a challenged member what they would be agreeing to. */
  terms?(order: Order, challenger: Seat | undefined): string[];
  /** The terms on which the player in `seat` would play again. */
  rematchTerms(state: State, seat: number): Partial<Order>;
  /** By seat, the Pokédex numbers of the Pokémon that everyone has seen. */
  seenPokemon(state: State): number[][];
  /** Whether both sides came by their Pokémon in the same way, in a mode where they may not have. */
  isLikeForLike?(state: State): boolean;
  /** A player's own Pokémon, for their eyes only. */
  stats(match: Match<State>, seat: number): Screen;
}
