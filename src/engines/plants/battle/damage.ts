import { isHarmful, VULNERABLE_PERCENT } from '../effects.ts';
import type { Plant } from '../growth.ts';
import { SPECIES } from '../species/index.ts';
import { matchup, type Matchup, MATCHUP_PERCENT } from '../species/species.ts';
import { currentStat, effectOn, passiveOf, traitPercent } from './fighter.ts';
import type { Fighter } from './state.ts';

/** Added before rounding down, so that floating-point error can't turn 30 into 29. */
const FLOAT_SLACK = 1e-9;

export function matchupBetween(attacker: Plant, defender: Plant): Matchup {
  const result = matchup(SPECIES[attacker.species].type, SPECIES[defender.species].type);
  if (result === 'strong' && passiveOf(defender).kind === 'adaptable') return 'even';
  return result === 'weak' && passiveOf(attacker).kind === 'adaptable' ? 'even' : result;
}

function attackBonus(attacker: Fighter, defender: Fighter): number {
  const passive = passiveOf(attacker);
  switch (passive.kind) {
    case 'waxing':
      return passive.percent * attacker.turnsTaken;
    case 'fresh':
      return 2 * attacker.health > attacker.stats.health ? passive.percent : 0;
    case 'opportunist':
      return defender.effects.some(({ id }) => isHarmful(id)) ? passive.percent : 0;
    default:
      return 0;
  }
}

export function strikeDamage(attacker: Fighter, defender: Fighter, power: number, crit: boolean): number {
  const attack = currentStat(attacker, 'attack', attackBonus(attacker, defender));
  const defence = (currentStat(defender, 'defence') * (100 - traitPercent(attacker, 'piercing'))) / 100;
  const type = MATCHUP_PERCENT[matchupBetween(attacker, defender)] / 100;
  const vulnerable = effectOn(defender, 'vulnerable') ? 1 + VULNERABLE_PERCENT / 100 : 1;
  const damage = Math.max(1, power + attack - defence) * type * (crit ? 2 : 1) * vulnerable;
  return Math.max(1, Math.floor(damage + FLOAT_SLACK));
}

/** A percentage of an amount, rounded down, and at least 1. */
export function share(amount: number, percent: number): number {
  return Math.max(1, Math.floor((amount * percent) / 100));
}
