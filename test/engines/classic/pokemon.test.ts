import { describe, expect, it } from 'vitest';
import { createPokemon, Fire, Grass, SPECIES_NAMES, Water } from '../../../src/engines/classic/pokemon.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';

function strike(attackerName, attackName, targetName, ...rolls) {
  const [attacker, target] = [createPokemon(attackerName), createPokemon(targetName)];
  const attack = attacker.attacks.find(({ name }) => name === attackName);
  return {
    damage: attacker.attack(attack, target, scriptedRolls(...rolls)),
    hp: target.hp,
    range: attacker.damageRange(attack, target),
  };
}

describe('the nine', () => {
  it('have their types, HP and AP', () => {
    expect(
      SPECIES_NAMES.map((name) => createPokemon(name)).map(({ name, type, hp, ap }) => `${name} ${type} ${hp} ${ap}`),
    ).toEqual([
      'Bulbasaur Grass 60 40',
      'Bellsprout Grass 40 60',
      'Oddish Grass 50 50',
      'Charmander Fire 25 70',
      'Ninetales Fire 30 50',
      'Ponyta Fire 40 60',
      'Squirtle Water 80 20',
      'Psyduck Water 70 40',
      'Poliwag Water 50 50',
    ]);
  });

  it.each([
    ['Oddish', Grass, 'Water', 'Leaf Storm 130 90, Mega Drain 50 100, Razor Leaf 55 95'],
    ['Ponyta', Fire, 'Grass', 'Ember 60 100, Fire Punch 85 80, Flame Wheel 70 90'],
    ['Psyduck', Water, 'Fire', 'Bubble 40 100, Hydro Pump 185 30, Surf 70 90'],
  ])('take their attacks and advantage from their type: %s', (name, Type, strongAgainst, attacks) => {
    const pokemon = createPokemon(name);
    expect(pokemon).toBeInstanceOf(Type);
    expect(pokemon.strongAgainst).toBe(strongAgainst);
    expect(pokemon.attacks.map((attack) => Object.values(attack).join(' ')).join(', ')).toBe(attacks);
  });
});

describe('an attack', () => {
  it('rolls from 20 below its cap up to it, and AP caps a stronger attack', () => {
    expect(strike('Bulbasaur', 'Leaf Storm', 'Oddish', 0, 0)).toEqual({ damage: 20, hp: 30, range: [20, 40] });
    expect(strike('Bulbasaur', 'Leaf Storm', 'Oddish', 0, 20).damage).toBe(40);
  });

  it('is capped by its power when that is below the AP', () => {
    expect(strike('Charmander', 'Ember', 'Squirtle', 0, 20)).toEqual({ damage: 60, hp: 20, range: [40, 60] });
  });

  it('does half as much again with the advantage, rounded down', () => {
    expect(strike('Bulbasaur', 'Mega Drain', 'Squirtle', 0, 1)).toEqual({ damage: 31, hp: 49, range: [30, 60] });
  });

  it('misses by its accuracy, without rolling damage', () => {
    expect(strike('Psyduck', 'Hydro Pump', 'Oddish', 29, 0).damage).toBe(20);
    expect(strike('Psyduck', 'Hydro Pump', 'Oddish', 30)).toMatchObject({ damage: undefined, hp: 50 });
  });

  it('can hit for 0 from Squirtle, which is not a miss', () => {
    expect(strike('Squirtle', 'Bubble', 'Oddish', 99, 0).damage).toBe(0);
  });

  it('takes HP no lower than 0', () => {
    expect(strike('Psyduck', 'Surf', 'Charmander', 0, 20)).toMatchObject({ damage: 60, hp: 0 });
  });
});

it('heals 20 HP, up to the starting HP', () => {
  const oddish = createPokemon('Oddish', 23);
  expect([oddish.heal(), oddish.heal(), oddish.heal(), oddish.hp]).toEqual([20, 7, 0, 50]);
});
