import type { Host } from '../../host/host.ts';
import type { Game } from '../../host/match/game.ts';
import type { Match } from '../../host/match/match.ts';
import type { Screen } from '../../host/reply.ts';
import type { Order } from './order.ts';

/** One kind of battle that `/battle` can host. Its name is its game's. */
export interface BattleMode<State = unknown> {
  game: Game<State>;
  /** As in "a classic battle". */
  label: string;
  /** Seat 0 is whoever gave the order; seat 1 is their opponent or the computer. */
  begin(order: Order, host: Host): State;
  /** The terms on which the player in `seat` would play again. */
  rematchTerms(state: State, seat: number): Partial<Order>;
  /** A player's own Pokémon, for their eyes only. */
  stats(match: Match<State>, seat: number): Screen;
}
