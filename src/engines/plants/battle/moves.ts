import type { Skill } from '../abilities.ts';
import { SPECIES } from '../species/index.ts';
import { alliesOf, effectOn, foesOf, skillOf } from './fighter.ts';
import type { Fighter, Move } from './state.ts';
import { reached } from './steps.ts';

export const BASIC_SKILL = 0;

export function canUse(fighter: Fighter, skill: number): boolean {
  return skill === BASIC_SKILL || (fighter.cooldowns[skill] === 0 && !effectOn(fighter, 'oblivion'));
}

/** The plants that a skill can be pointed at. Tanks draw every attack on a single foe. */
export function targetsFor(fighters: readonly Fighter[], user: Fighter, skill: number): Fighter[] {
  const { aim } = skillOf(user, skill);
  if (aim === 'ally') return alliesOf(fighters, user);
  if (aim !== 'foe') return [user];
  const foes = foesOf(fighters, user);
  const tanks = foes.filter((foe) => SPECIES[foe.species].role === 'tank');
  return tanks.length > 0 ? tanks : foes;
}

/** The plants that a skill lands on when pointed at the target. */
export function landsOn(fighters: readonly Fighter[], user: Fighter, { aim }: Skill, target: Fighter): Fighter[] {
  return aim === 'foe' || aim === 'ally' ? [target] : reached(fighters, user, aim);
}

export function legalMoves(fighters: readonly Fighter[], user: Fighter): Move[] {
  const moves: Move[] = [];
  for (let skill = 0; skill < user.cooldowns.length; skill++) {
    if (!canUse(user, skill)) continue;
    for (const target of targetsFor(fighters, user, skill)) moves.push({ skill, target: target.position });
  }
  return moves;
}
