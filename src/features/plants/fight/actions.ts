import type { Choice } from '../../../engines/plants/battle/battle.ts';

/** A choice as it stands in a custom id and in the match's log. */
export function actionOf(choice: Choice): string {
  return typeof choice === 'string' ? choice : `skill-${choice.skill}-${choice.target}`;
}

/** Closes a fight that was decided before the player's first turn. */
export const CONTINUE = 'continue';
