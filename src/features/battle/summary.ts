import type { Match } from '../../host/match/match.ts';
import { modeOf } from './modes.ts';
import type { ModeName } from './order.ts';

/** What other features may know of a battle, whatever its kind. */
export interface BattleSummary {
  mode: ModeName;
  /** Whether both sides came by their Pokémon in the same way. */
  isLikeForLike: boolean;
  /** By seat, the Pokédex numbers of those that everyone has seen. */
  pokemon: number[][];
}

/** Nothing for a match that is no battle. */
export function summarise(match: Match): BattleSummary | undefined {
  const mode = modeOf(match);
  return (
    mode && {
      mode: mode.game.name as ModeName,
      isLikeForLike: mode.isLikeForLike?.(match.state) ?? true,
      pokemon: mode.seenPokemon(match.state),
    }
  );
}
