import type { SpeciesId } from '../../engines/dex/index.ts';
import type { Status } from '../../engines/gen1/index.ts';

export const BACKDROPS = ['meadow', 'forest', 'cave', 'water', 'gym', 'safari'] as const;
export type Backdrop = (typeof BACKDROPS)[number];

export type SideName = 'near' | 'far';

/** `unseen` is a team member that has not been sent out yet. */
export type TeamBall = 'healthy' | 'statused' | 'fainted' | 'unseen';

/** What the last turn did to a Pokémon's HP, as its narration tells it. */
export interface HpChange {
  damage: number;
  healing: number;
  /** The part of the damage that went past the last point of HP. */
  overkill: number;
}

/** The change is in the same unit as the HP. */
export type Health = ({ current: number; max: number } | { percent: number }) & Partial<HpChange>;

export interface SceneSide {
  species: SpeciesId;
  /** A nickname, as typed and not escaped. The species' name if left out. */
  name?: string;
  level?: number;
  /** Without it, the side has only a name plate. */
  hp?: Health;
  status?: Status;
  isFainted?: boolean;
  hasSubstitute?: boolean;
  /** The first turn of a move that takes two. */
  stance?: 'charging' | 'underground' | 'airborne';
  /** How a wild Pokémon takes bait or a rock. */
  mood?: 'eating' | 'angry';
  /** Up to six, with the one that is out. */
  team?: TeamBall[];
  /** As typed and not escaped. */
  trainer?: string;
}

/** All that a picture of a battle shows. It is sent as it is, so a public one holds only what both players know. */
export interface BattleScene {
  backdrop: Backdrop;
  /** Ours, at lower left. */
  near?: SceneSide;
  /** The foe, at upper right. */
  far?: SceneSide;
  /** What was just thrown at the far side. */
  thrown?: 'ball' | 'bait' | 'rock';
  /** The far side is in its ball. */
  isCaught?: boolean;
  winner?: SideName | 'draw';
}
