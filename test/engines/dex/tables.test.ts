import { expect, test } from 'vitest';
import * as dex from '../../../src/engines/dex/index.ts';

const names = (moves) => moves.map((id) => dex.moveById(id).name);
const learns = (species, move) => dex.canLearn(dex.findSpecies(species), dex.findMove(move).id);

test('151 species and 165 moves stand in order of number', () => {
  expect(dex.SPECIES.map(({ id }) => id)).toEqual(Array.from({ length: 151 }, (_, index) => index + 1));
  expect(dex.MOVES.map(({ id }) => id)).toEqual(Array.from({ length: 165 }, (_, index) => index + 1));
  expect(() => dex.speciesById(152)).toThrow('no species number 152');
});

test('the chart and the move types are those of Generation 1', () => {
  expect(dex.effectiveness('Ghost', ['Psychic'])).toBe(0);
  expect(dex.effectiveness('Bug', ['Grass', 'Poison'])).toBe(4);
  expect(dex.effectiveness('Poison', ['Bug'])).toBe(2);
  expect(dex.effectiveness('Ice', ['Fire'])).toBe(1);
  for (const name of ['Bite', 'Gust', 'Karate Chop']) expect(dex.findMove(name).type).toBe('Normal');
  expect(dex.findMove('Fire Punch').category).toBe('special');
});

test("the modern values are the newest generation's", () => {
  expect(dex.modernSpeciesById(35).types).toEqual(['Fairy']);
  expect(dex.modernSpeciesById(113).base.special).toBe(35);
  expect(dex.modernMoveById(44)).toEqual({ type: 'Dark', category: 'physical', power: 60 });
  expect(dex.MODERN_TYPE_CHART.Ghost.Psychic).toBe(2);
});

test('moves come by level, machine, earlier stage or gift, and not by trading back', () => {
  expect([learns('Raichu', 'Agility'), learns('Tauros', 'Blizzard'), learns('Raichu', 'Surf')]).toEqual([
    true,
    true,
    true,
  ]);
  expect([learns('Snorlax', 'Lovely Kiss'), learns('Alakazam', 'Ice Punch')]).toEqual([false, false]);
});

test('a wild Pokémon knows the last four moves that it learnt', () => {
  expect(names(dex.movesAtLevel(dex.findSpecies('Dratini'), 15))).toEqual(['Wrap', 'Leer', 'Thunder Wave']);
  expect(names(dex.movesAtLevel(dex.findSpecies('Tauros'), 44))).toEqual(['Stomp', 'Tail Whip', 'Leer', 'Rage']);
  for (const species of dex.SPECIES) expect(dex.movesAtLevel(species, 1)).not.toEqual([]);
});
