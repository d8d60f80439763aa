import type { MoveRule } from '../move-rules.ts';
import type { Side } from '../state/side.ts';

export const LOWEST_ROLL = 217;
export const HIGHEST_ROLL = 255;
const DAMAGE_CAP = 997;
const CONFUSION_POWER = 40;

/** Out of 256. */
export function criticalChance(user: Side, move: MoveRule): number {
  const half = user.pokemon.build.baseSpeed >> 1;
  // Glitch: Focus Energy quarters the chance that it was meant to quadruple.
  const chance = user.active.volatiles.focusEnergy ? half >> 1 : Math.min(255, half * 2);
  return move.highCritical ? Math.min(255, chance * 4) : chance >> 1;
}

function formula(level: number, power: number, attack: number, defense: number): number {
  return ((((((level * 2) / 5) | 0) + 2) * power * attack) / (defense * 50)) | 0;
}

/** An ordinary attack's damage before the roll. A critical hit reads the stats that each Pokémon came with. */
export function baseDamage(user: Side, target: Side, move: MoveRule, critical: boolean): number {
  const { build } = user.pokemon;
  let attack: number;
  let defense: number;
  if (critical) {
    const defender = target.pokemon.build.stats;
    attack = move.isSpecial ? build.stats.special : build.stats.attack;
    defense = move.isSpecial ? defender.special : defender.defense;
  } else {
    const { stats, volatiles } = target.active;
    attack = move.isSpecial ? user.active.stats.special : user.active.stats.attack;
    defense = move.isSpecial ? stats.special : stats.defense;
    if (move.isSpecial ? volatiles.lightScreen : volatiles.reflect) defense *= 2;
  }
  if (attack > 255 || defense > 255) {
    // Glitch: each is quartered into one byte, so a screen on a high stat overflows.
    attack = Math.max(1, (attack >> 2) & 255);
    defense = Math.max(1, (defense >> 2) & 255);
  }
  if (move.effect === 'explode') defense = Math.max(1, defense >> 1);

  let damage = Math.min(DAMAGE_CAP, formula(critical ? build.level * 2 : build.level, move.power, attack, defense)) + 2;
  if (user.active.typing.has(move.type)) damage += damage >> 1;
  return target.active.typing.scale(damage, move.type);
}

export function rolledDamage(base: number, roll: number): number {
  return ((base * roll) / HIGHEST_ROLL) | 0;
}

export function confusionDamage({ pokemon, active: { stats } }: Side): number {
  return formula(pokemon.build.level, CONFUSION_POWER, stats.attack, stats.defense) + 2;
}
