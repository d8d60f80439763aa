import type { Passive, PercentTrait, Skill } from '../abilities.ts';
import { BOOST_PERCENT, CRIT_BOOST_POINTS, type EffectId } from '../effects.ts';
import { type Plant, statsOf } from '../growth.ts';
import { SPECIES } from '../species/index.ts';
import type { Effect, Fighter, Side } from './state.ts';

const BASE_CRIT_PERCENT = 10;

const BOOSTS = {
  attack: ['attack-up', 'attack-down'],
  defence: ['defence-up', 'defence-down'],
  speed: ['speed-up', 'speed-down'],
  crit: ['crit-up', 'crit-down'],
} as const;

export function newFighter(plant: Plant, side: Side, position: number): Fighter {
  const { health, attack, defence, speed } = statsOf(plant);
  return {
    position,
    side,
    species: plant.species,
    level: plant.level,
    stage: plant.stage,
    stats: { health, attack, defence, speed, crit: BASE_CRIT_PERCENT, healing: 100 },
    health,
    shield: 0,
    wait: 1,
    cooldowns: [0, 0, 0],
    effects: [],
    turnsTaken: 0,
    passiveSpent: false,
  };
}

/** `stats` is shared, since nothing changes it once a battle has begun. */
export function copyFighter(fighter: Fighter): Fighter {
  return { ...fighter, cooldowns: [...fighter.cooldowns], effects: fighter.effects.map((effect) => ({ ...effect })) };
}

export function fighterAt(fighters: readonly Fighter[], position: number): Fighter {
  const fighter = fighters[position];
  if (!fighter) throw new RangeError(`No plant stands at position ${position}.`);
  return fighter;
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.health > 0;
}

/** The standing plants on its side, itself included. */
export function alliesOf(fighters: readonly Fighter[], fighter: Fighter): Fighter[] {
  return fighters.filter((other) => other.side === fighter.side && isStanding(other));
}

export function foesOf(fighters: readonly Fighter[], fighter: Fighter): Fighter[] {
  return fighters.filter((other) => other.side !== fighter.side && isStanding(other));
}

/** The plant with the smallest share of its health left, as a list that is empty if `fighters` is. */
export function weakestOf(fighters: readonly Fighter[]): Fighter[] {
  return fighters.toSorted((a, b) => a.health / a.stats.health - b.health / b.stats.health).slice(0, 1);
}

export function skillOf(fighter: Fighter, index: number): Skill {
  const skill = SPECIES[fighter.species].skills[index];
  if (!skill) throw new RangeError(`A plant has no skill ${index}.`);
  return skill;
}

export function passiveOf({ species }: Plant): Passive {
  return SPECIES[species].passive;
}

/** The size of a trait, which is 0 for every plant but the one that has it. */
export function traitPercent(fighter: Fighter, trait: PercentTrait): number {
  const passive = passiveOf(fighter);
  return passive.kind === trait ? passive.percent : 0;
}

export function effectOn(fighter: Fighter, id: EffectId): Effect | undefined {
  return fighter.effects.find((effect) => effect.id === id);
}

function boostSign(fighter: Fighter, stat: keyof typeof BOOSTS): number {
  const [up, down] = BOOSTS[stat];
  return (effectOn(fighter, up) ? 1 : 0) - (effectOn(fighter, down) ? 1 : 0);
}

/** A stat with its effects and any further percentage. It is not rounded, since damage is rounded once. */
export function currentStat(fighter: Fighter, stat: 'attack' | 'defence' | 'speed', extraPercent = 0): number {
  return (fighter.stats[stat] * (100 + BOOST_PERCENT * boostSign(fighter, stat) + extraPercent)) / 100;
}

export function critChance(fighter: Fighter): number {
  return fighter.stats.crit + CRIT_BOOST_POINTS * boostSign(fighter, 'crit') + traitPercent(fighter, 'keen');
}
