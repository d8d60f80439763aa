import { between, chance, type Random } from '../rng.ts';

export type ClassicType = 'Grass' | 'Fire' | 'Water';

export interface Species {
  type: ClassicType;
  hp: number;
  /** Caps the damage roll, and is never spent. */
  ap: number;
  pokedexNumber: number;
}

export const SPECIES = {
  Bulbasaur: { type: 'Grass', hp: 60, ap: 40, pokedexNumber: 1 },
  Bellsprout: { type: 'Grass', hp: 40, ap: 60, pokedexNumber: 69 },
  Oddish: { type: 'Grass', hp: 50, ap: 50, pokedexNumber: 43 },
  Charmander: { type: 'Fire', hp: 25, ap: 70, pokedexNumber: 4 },
  Ninetales: { type: 'Fire', hp: 30, ap: 50, pokedexNumber: 38 },
  Ponyta: { type: 'Fire', hp: 40, ap: 60, pokedexNumber: 77 },
  Squirtle: { type: 'Water', hp: 80, ap: 20, pokedexNumber: 7 },
  Psyduck: { type: 'Water', hp: 70, ap: 40, pokedexNumber: 54 },
  Poliwag: { type: 'Water', hp: 50, ap: 50, pokedexNumber: 60 },
} as const satisfies Record<string, Species>;

export type SpeciesName = keyof typeof SPECIES;

export const SPECIES_NAMES = Object.keys(SPECIES) as SpeciesName[];

export interface Attack {
  name: string;
  power: number;
  /** In percent. */
  accuracy: number;
}

const HEAL_HP = 20;
export const ROLL_SPREAD = 20;
const ADVANTAGE = 1.5;

export abstract class Pokemon {
  abstract readonly type: ClassicType;
  abstract readonly attacks: readonly Attack[];
  abstract readonly strongAgainst: ClassicType;
  readonly maxHp: number;
  readonly ap: number;
  hp: number;

  constructor(
    readonly name: SpeciesName,
    hp: number = SPECIES[name].hp,
  ) {
    this.maxHp = SPECIES[name].hp;
    this.ap = SPECIES[name].ap;
    this.hp = hp;
  }

  get isKnockedOut(): boolean {
    return this.hp === 0;
  }

  /** What a heal would really restore. */
  get healGain(): number {
    return Math.min(HEAL_HP, this.maxHp - this.hp);
  }

  /** The top of the attack's roll. */
  attackPower(attack: Attack): number {
    return Math.min(attack.power, this.ap);
  }

  hasAdvantageOver(target: Pokemon): boolean {
    return this.strongAgainst === target.type;
  }

  damageFrom(roll: number, target: Pokemon): number {
    return this.hasAdvantageOver(target) ? Math.floor(roll * ADVANTAGE) : roll;
  }

  damageRange(attack: Attack, target: Pokemon): [least: number, most: number] {
    const cap = this.attackPower(attack);
    return [this.damageFrom(cap - ROLL_SPREAD, target), this.damageFrom(cap, target)];
  }

  /** Returns the damage done, which may be 0, or nothing for a miss. */
  attack(attack: Attack, target: Pokemon, random: Random): number | undefined {
    if (!chance(random, attack.accuracy, 100)) return undefined;
    const cap = this.attackPower(attack);
    const damage = this.damageFrom(between(random, cap - ROLL_SPREAD, cap), target);
    target.takeDamage(damage);
    return damage;
  }

  takeDamage(damage: number): void {
    this.hp = Math.max(0, this.hp - damage);
  }

  /** Returns the HP gained. */
  heal(): number {
    const gain = this.healGain;
    this.hp += gain;
    return gain;
  }
}

const ATTACKS: Record<ClassicType, readonly Attack[]> = {
  Grass: [
    { name: 'Leaf Storm', power: 130, accuracy: 90 },
    { name: 'Mega Drain', power: 50, accuracy: 100 },
    { name: 'Razor Leaf', power: 55, accuracy: 95 },
  ],
  Fire: [
    { name: 'Ember', power: 60, accuracy: 100 },
    { name: 'Fire Punch', power: 85, accuracy: 80 },
    { name: 'Flame Wheel', power: 70, accuracy: 90 },
  ],
  Water: [
    { name: 'Bubble', power: 40, accuracy: 100 },
    { name: 'Hydro Pump', power: 185, accuracy: 30 },
    { name: 'Surf', power: 70, accuracy: 90 },
  ],
};

export class Grass extends Pokemon {
  readonly type = 'Grass';
  readonly attacks = ATTACKS.Grass;
  readonly strongAgainst = 'Water';
}

export class Fire extends Pokemon {
  readonly type = 'Fire';
  readonly attacks = ATTACKS.Fire;
  readonly strongAgainst = 'Grass';
}

export class Water extends Pokemon {
  readonly type = 'Water';
  readonly attacks = ATTACKS.Water;
  readonly strongAgainst = 'Fire';
}

const CLASSES = { Grass, Fire, Water };

export function createPokemon(name: SpeciesName, hp?: number): Pokemon {
  return new CLASSES[SPECIES[name].type](name, hp);
}
