import type { Format } from '../../engines/formats/index.ts';
import type { Host } from '../../host/host.ts';
import type { GameSwitch } from '../../host/listing.ts';
import type { Game, GameEvent, Match, Seat } from '../../host/match/match.ts';
import type { Screen } from '../../host/screen.ts';
import { classicMode } from './classic/mode.ts';
import { gen1Mode } from './gen1/mode.ts';
import type { BattleTerms, ModeName } from './terms.ts';

/** One kind of battle that `/battle` can host. Its name is its game's. */
export interface BattleMode<State = unknown> {
  game: Game<State>;
  /** As in "a classic battle". */
  label: string;
  /** Seat 0 is whoever started the battle; seat 1 is their opponent or the computer. */
  begin(terms: BattleTerms, host: Host, seats: Seat[]): State;
  /** What to log of a battle that has just begun. */
  openingEvents?(state: State): GameEvent[];
  /** Lines that tell a challenged member what they would be agreeing to. */
  describeTerms?(terms: BattleTerms, challenger: Seat | undefined): string[];
  /** The terms on which the player in `seat` would play again. */
  rematchTerms(state: State, seat: number): Partial<BattleTerms>;
  /** By seat, the Pokédex numbers of the Pokémon that everyone has seen. */
  seenPokemon(state: State): number[][];
  /** Leave it out in a mode that has no formats. */
  formatOf?(state: State): Format | undefined;
  /** Whether both teams are random or both are saved. Leave it out in a mode where teams never differ in this. */
  hasSameTeamOrigin?(state: State): boolean;
  /** A player's own Pokémon, for their eyes only. */
  stats(match: Match<State>, seat: number): Screen;
}

export const MODES: Record<ModeName, BattleMode> = { classic: classicMode, gen1: gen1Mode };

export const SWITCHES: Record<ModeName, GameSwitch> = {
  classic: { id: 'classic', label: 'Classic battles' },
  gen1: { id: 'gen1', label: 'Gen 1 battles' },
};

export function modeOf(match: Match): BattleMode | undefined {
  return Object.values(MODES).find(({ game }) => game === match.game);
}

/** What other features may know of a battle, whatever its kind. */
export interface BattleSummary {
  mode: ModeName;
  /** A battle with a format is rated on that format's ladder. */
  format?: Format;
  /** False for a saved team against a random one, unless a format makes them equals. */
  hasSameTeamOrigin: boolean;
  /** By seat, the Pokédex numbers of the Pokémon that everyone has seen. */
  pokemon: number[][];
}

/** Undefined if the match is not a battle. */
export function summarise(match: Match): BattleSummary | undefined {
  const mode = modeOf(match);
  return (
    mode && {
      mode: mode.game.name as ModeName,
      format: mode.formatOf?.(match.state),
      hasSameTeamOrigin: mode.hasSameTeamOrigin?.(match.state) ?? true,
      pokemon: mode.seenPokemon(match.state),
    }
  );
}
