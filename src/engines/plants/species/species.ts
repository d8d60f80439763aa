import type { Passive, Skill } from '../abilities.ts';
import type { PlantType } from '../type-wheel.ts';

export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export type Role = 'attacker' | 'support' | 'tank';

export interface Stats {
  health: number;
  attack: number;
  defence: number;
  speed: number;
}

export interface Species {
  name: string;
  otherSpellings?: readonly string[];
  type: PlantType;
  rarity: Rarity;
  role: Role;
  motto: string;
  stats: Stats;
  passive: Passive;
  /** The first is the basic skill: the weakest, a strike on one foe, and the only one with no cooldown. */
  skills: readonly [Skill, Skill, Skill];
}
