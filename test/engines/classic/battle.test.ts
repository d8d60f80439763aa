import { describe, expect, it } from 'vitest';
import { ClassicBattle, pickAction } from '../../../src/engines/classic/battle.ts';
import { Duel } from '../../../src/engines/classic/duel.ts';
import { createPokemon } from '../../../src/engines/classic/pokemon.ts';
import { loadBattle, saveBattle } from '../../../src/engines/classic/snapshot.ts';
import { User } from '../../../src/engines/classic/user.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';

const namesIn = (user) => user.hand.map(({ name }) => name);
const user = (seat, hand) =>
  new User(
    seat,
    Object.entries(hand).map(([name, hp]) => createPokemon(name, hp)),
    0,
  );

function versusComputer(seed, difficulty = 'easy', computerSeed = seed) {
  const battle = ClassicBattle.againstComputer(difficulty, Rng.seeded(seed), Rng.seeded(computerSeed, 1));
  battle.apply(0, pickAction(['Oddish', 'Ponyta', 'Psyduck']));
  return battle;
}

describe('the set-up', () => {
  it('has the computer draw three of the other six', () => {
    const hands = Array.from({ length: 40 }, (_, seed) => namesIn(versusComputer(seed).users[1]));
    expect(hands.every((hand) => new Set(hand).size === 3)).toBe(true);
    expect(new Set(hands.flat())).toEqual(
      new Set(['Bulbasaur', 'Bellsprout', 'Charmander', 'Ninetales', 'Squirtle', 'Poliwag']),
    );
  });

  it.each([0, 1])('has two members draft A B B A A B from one list, and B move first (A is seat %i)', (a) => {
    const battle = ClassicBattle.betweenMembers(Rng.seeded(1), a);
    let order = '';
    while (battle.phase === 'picking') {
      const { picker } = battle;
      expect(battle.actions(1 - picker)).toEqual([]);
      expect(battle.actions(picker)).toHaveLength(9 - order.length);
      order += picker === a ? 'A' : 'B';
      battle.apply(picker, battle.actions(picker)[0]);
    }
    expect(order).toBe('ABBAAB');

    expect(battle.apply(0, battle.actions(0)[0]), 'the first lead stays secret').toEqual([]);
    expect(battle.apply(1, battle.actions(1)[0]).map(({ type }) => type)).toEqual(['send-out', 'send-out']);
    expect(battle.duel.toMove).toBe(1 - a);
  });

  it('tosses a fair coin for who is A', () => {
    const firsts = Array.from({ length: 2000 }, (_, seed) => ClassicBattle.betweenMembers(Rng.seeded(seed)).firstPick);
    expect(Math.abs(firsts.filter((side) => side === 0).length - 1000)).toBeLessThan(70);
  });
});

describe('the duel', () => {
  it.each([
    ['takes the turn against the computer', false, 0],
    ['is free between members', true, 1],
  ])('forces a replacement after a knockout, which %s', (_, free, movesNext) => {
    const duel = new Duel([user(0, { Oddish: 50 }), user(1, { Squirtle: 1, Ponyta: 0, Psyduck: 70 })], 0, free);
    expect(duel.play({ kind: 'attack', index: 1 }, scriptedRolls(0, 0)).at(-1)).toEqual({
      type: 'knockout',
      seat: 1,
      pokemon: 'Squirtle',
    });
    expect(duel.moves()).toEqual([{ kind: 'switch', slot: 2 }]);
    duel.play(duel.moves()[0], scriptedRolls());
    expect(duel.toMove).toBe(movesNext);
  });

  it('is lost with the last Pokémon, and asks for no replacement', () => {
    const duel = new Duel(
      [user(0, { Oddish: 50, Ponyta: 40, Psyduck: 70 }), user(1, { Squirtle: 1, Poliwag: 0, Charmander: 0 })],
      0,
      true,
    );
    const battle = new ClassicBattle(duel, 0, Rng.seeded(1));
    battle.apply(0, 'attack.1');
    expect([battle.result(), battle.actions(0), battle.actions(1)]).toEqual([0, [], []]);
  });

  it('is a draw after 500 turns', () => {
    const duel = new Duel([user(0, { Oddish: 50, Ponyta: 40 }), user(1, { Squirtle: 80, Psyduck: 70 })], 0, true);
    while (duel.result() === undefined) duel.play(duel.moves().at(-1), scriptedRolls());
    expect([duel.result(), duel.turns]).toEqual([null, 500]);
  });
});

it("lets the computer choose without reading or moving the battle's generator", () => {
  const choices = [1, 2, 3, 4].map((seed) => {
    const battle = versusComputer(seed, 'hard', 9);
    battle.apply(0, battle.actions(0)[0]);
    battle.apply(1, battle.computerAction());
    battle.apply(0, 'switch.1');
    const before = battle.rng.toJSON();
    const choice = battle.computerAction();
    expect(battle.rng.toJSON()).toEqual(before);
    return choice;
  });
  expect(new Set(choices).size).toBe(1);
});

it('refuses a snapshot with more HP than a species has, or a lead outside the hand', () => {
  const spoil = (change) => {
    const snapshot = saveBattle(versusComputer(1));
    change(snapshot.users[0]);
    return () => loadBattle(snapshot);
  };
  expect(spoil(() => {})).not.toThrow();
  expect(spoil((saved) => (saved.hand[0].hp = 51))).toThrow('Invalid input');
  expect(spoil((saved) => (saved.activeSlot = 3))).toThrow('Invalid input');
});
