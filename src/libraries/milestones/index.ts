// Every kind of milestone. They are declared here so that a reader need not import the feature that reports them.
import type { MilestoneKind } from '../../host/milestones.ts';

/** The member's Pokédex has grown, whether by a catch, a gift, an evolution or a trade. */
export const POKEDEX_GREW: MilestoneKind<{ speciesOwned: number }> = { name: 'pokedex-grew' };

/** A win over a trainer on the Journey. `chapter` counts the member's badges, and one more for winning the League. */
export const JOURNEY_WIN: MilestoneKind<{ chapter: number; speciesOwned: number }> = { name: 'journey-win' };

export const SAFARI_CATCH: MilestoneKind<{ speciesCaught: number }> = { name: 'safari-catch' };

export const TOWER_WIN: MilestoneKind<{ bestStage: number }> = { name: 'tower-win' };
