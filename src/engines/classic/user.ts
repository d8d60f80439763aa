import type { Random } from '../rng.ts';
import { type ClassicEvent, otherSide, type Side } from './events.ts';
import { type Attack, createPokemon, type Pokemon } from './pokemon.ts';

/** A trainer. */
export class User {
  constructor(
    readonly seat: Side,
    readonly hand: Pokemon[] = [],
    /** The active Pokémon's place in the hand, once a lead is chosen. */
    public activeSlot: number | null = null,
  ) {}

  get active(): Pokemon {
    const active = this.hand[this.activeSlot ?? -1];
    if (!active) throw new Error('No lead has been chosen.');
    return active;
  }

  get hasLost(): boolean {
    return this.hand.every((pokemon) => pokemon.isKnockedOut);
  }

  /** The slots of the Pokémon that can be switched in. */
  benchSlots(): number[] {
    const slots: number[] = [];
    this.hand.forEach((pokemon, slot) => {
      if (slot !== this.activeSlot && !pokemon.isKnockedOut) slots.push(slot);
    });
    return slots;
  }

  attack(attack: Attack, target: Pokemon, random: Random): ClassicEvent[] {
    const { seat, active } = this;
    const damage = active.attack(attack, target, random);
    if (damage === undefined) return [{ type: 'miss', seat, pokemon: active.name, attack: attack.name }];

    const hit: ClassicEvent = {
      type: 'hit',
      seat,
      pokemon: active.name,
      attack: attack.name,
      damage,
      advantage: active.hasAdvantageOver(target),
      target: target.name,
      targetHp: target.hp,
    };
    return target.isKnockedOut ? [hit, { type: 'knockout', seat: otherSide(seat), pokemon: target.name }] : [hit];
  }

  heal(): ClassicEvent {
    const gain = this.active.heal();
    return { type: 'heal', seat: this.seat, pokemon: this.active.name, gain, hp: this.active.hp };
  }

  switchTo(slot: number): ClassicEvent {
    const withdrawn = this.active;
    this.activeSlot = slot;
    const { name: pokemon, hp, maxHp } = this.active;
    return withdrawn.isKnockedOut
      ? this.announceActive()
      : { type: 'switch', seat: this.seat, pokemon, hp, maxHp, withdrawn: withdrawn.name };
  }

  announceActive(): ClassicEvent {
    const { name: pokemon, hp, maxHp } = this.active;
    return { type: 'send-out', seat: this.seat, pokemon, hp, maxHp };
  }

  /** A plain `User`, so a copy of the computer leaves its generator behind. */
  copy(): User {
    return new User(
      this.seat,
      this.hand.map(({ name, hp }) => createPokemon(name, hp)),
      this.activeSlot,
    );
  }
}
