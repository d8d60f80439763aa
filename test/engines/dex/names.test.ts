import { expect, test } from 'vitest';
import * as dex from '../../../src/engines/dex/index.ts';

test('every species and move is found by its own name, in any case', () => {
  for (const species of dex.SPECIES) expect(dex.findSpecies(species.name.toUpperCase())).toBe(species);
  for (const move of dex.MOVES) expect(dex.findMove(` ${move.name.toLowerCase()} `)).toBe(move);
});

test.each([
  ['Nidoran♀', 29],
  ['nidoran-f', 29],
  ['NIDORAN ♂️', 32],
  ['Nidoran male', 32],
  ['Farfetch’d', 83],
  ['MR.MIME', 122],
  ['Bulbasoar', 1],
  ['Bulbosaur', 1],
  ['Ninetails', 38],
  ['Polywag', 60],
  ['Ｍｅｗ', 151],
])('%s is species %i', (name, id) => expect(dex.findSpecies(name)?.id).toBe(id));

test.each([
  ['SelfDestruct', 120],
  ['Hi Jump Kick', 136],
  ['ViceGrip', 11],
  ['SAND-ATTACK', 28],
  ['Softboiled', 135],
])('%s is move %i', (name, id) => expect(dex.findMove(name)?.id).toBe(id));

test.each(['', 'Nidoran', 'constructor', '__proto__', 'Mewピカ'])('"%s" is no species', (name) => {
  expect(dex.findSpecies(name)).toBeUndefined();
});

test('a typo gets a suggestion, and nonsense none', () => {
  expect(dex.suggestSpecies('Pikahcu')?.name).toBe('Pikachu');
  expect(dex.suggestSpecies('chariz')?.name).toBe('Charizard');
  expect(dex.suggestMove('Thunderblot')?.name).toBe('Thunderbolt');
  expect(dex.suggestSpecies('qqqqqqqq')).toBeUndefined();
  expect(dex.suggestSpecies('')).toBeUndefined();
});

test("a species is found by the Pokédex's own title, but not under another's number", () => {
  for (const species of dex.SPECIES)
    expect(dex.findSpecies(`#${String(species.id).padStart(3, '0')} ${species.name}`)).toBe(species);
  for (const typed of ['25 pikachu', 'No. 25: Pikachu', '#025Pikachu']) expect(dex.findSpecies(typed)?.id).toBe(25);
  expect([dex.findSpecies('#026 Pikachu'), dex.suggestSpecies('#026 Pikachu').name]).toEqual([undefined, 'Pikachu']);
  expect(dex.searchSpecies('#025 Pik')).toMatchObject([{ name: 'Pikachu' }]);
  expect(dex.isLaterSpecies('#248 Tyranitar')).toBe(true);
});

test('a short form gets its long form as a suggestion', () => {
  const species = {
    zam: 'Alakazam',
    lax: 'Snorlax',
    zard: 'Charizard',
    dnite: 'Dragonite',
    bro: 'Slowbro',
    eggy: 'Exeggutor',
    don: 'Rhydon',
  };
  const moves = {
    tbolt: 'Thunderbolt',
    'T-Wave': 'Thunder Wave',
    hbeam: 'Hyper Beam',
    stoss: 'Seismic Toss',
    bslam: 'Body Slam',
    EQ: 'Earthquake',
    blizz: 'Blizzard',
  };
  for (const [short, name] of Object.entries(species)) expect(dex.suggestSpecies(short)?.name).toBe(name);
  for (const [short, name] of Object.entries(moves))
    expect([dex.suggestMove(short), dex.searchMoves(short)[0]]).toMatchObject([{ name }, { name }]);
});

test('a suggestion can be kept to some moves', () => {
  expect(dex.suggestMove('Thunderbolt', [dex.findMove('Thunder'), dex.findMove('Surf')])?.name).toBe('Thunder');
});

test('a search lists the exact name, then beginnings, then middles, each once', () => {
  const names = (text) => dex.searchSpecies(text).map(({ name }) => name);
  expect(names('mew')).toEqual(['Mew', 'Mewtwo']);
  expect(names('dra')).toEqual(['Dratini', 'Dragonair', 'Dragonite', 'Seadra']);
  expect(names('bulb')).toEqual(['Bulbasaur']);
  expect(names('snorlaks')).toEqual(['Snorlax']);
  expect(names('')).toHaveLength(25);
  expect(dex.searchMoves('thunder', 2).map(({ name }) => name)).toEqual(['Thunder', 'Thunder Punch']);
});

test("a later generation's names are told from typos", () => {
  const later = ['Tyranitar', 'ho-oh', 'Rotom-Wash', 'Raichu-Alola', 'Porygon2', 'Porygon-Z', 'Flabebe'];
  expect(later.filter((name) => !dex.isLaterSpecies(name))).toEqual([]);
  expect(['Mew', 'Nidoran-F', 'Pikahcu', ''].filter(dex.isLaterSpecies)).toEqual([]);
  expect(['Crunch', 'u-turn', 'Hidden Power [Ice]', 'Surf', 'Srf'].map(dex.isLaterMove)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
