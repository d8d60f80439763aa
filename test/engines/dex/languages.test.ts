import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import * as dex from '../../../src/engines/dex/index.ts';
import { TERMS } from '../../../src/engines/paste/terms.ts';
import { NAME_LANGUAGES, namesIn } from '../../../src/text/catalogues.ts';
import { officialName } from '../../../src/text/messages.ts';

const KINDS = [
  { kind: 'species', entries: dex.SPECIES, find: dex.findSpecies },
  { kind: 'move', entries: dex.MOVES, find: dex.findMove },
];

const withoutAccents = (name) => name.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
const shift = (by) => (letter) => String.fromCharCode(letter.charCodeAt(0) + by);
const waysToType = (name) => [
  name,
  name.toUpperCase(),
  name.normalize('NFD'),
  withoutAccents(name).toLowerCase(),
  name.replace(/[!-~]/g, shift(0xfee0)),
  name.replace(/[ァ-ヶ]/g, shift(-0x60)),
  name.replace(/[ぁ-ゖ]/g, shift(0x60)),
];

describe.each(NAME_LANGUAGES)('the names in %s', (language) => {
  const order = dex.readingOrder(language);

  it.each(KINDS)('every $kind is found by its name, however it is typed', ({ kind, entries, find }) => {
    const missed = entries.flatMap((entry) =>
      [officialName(kind, entry.name, language), ...dex.spellingsIn(language, `other ${kind}|${entry.name}`)]
        .flatMap(waysToType)
        .filter((typed) => find(typed, order) !== entry),
    );
    expect(missed).toEqual([]);
  });

  // A suggestion's value is the English name, and an exported paste is in English.
  it.each(KINDS)('no $kind takes the English name of another', ({ entries, find }) => {
    expect(entries.filter((entry) => find(entry.name, order) !== entry)).toEqual([]);
  });

  it('no move has the name of a species, which in a paste would start a new Pokémon', () => {
    const names = dex.MOVES.flatMap(({ name }) => [
      officialName('move', name, language),
      ...dex.spellingsIn(language, `other move|${name}`),
    ]);
    expect(names.filter((name) => dex.findSpecies(name))).toEqual([]);
  });
});

it('every key of a names file names something', () => {
  const known = new Set([
    ...KINDS.flatMap(({ kind, entries }) =>
      entries.flatMap(({ name }) => [`${kind}|${name}`, `other ${kind}|${name}`]),
    ),
    ...['Leaf Storm', 'Flame Wheel'].map((name) => `move|${name}`),
    ...[...dex.TYPES, 'Dark', 'Steel', 'Fairy'].map((type) => `type|${type}`),
    ...[...TERMS.label, ...TERMS.stat].map((term) => `paste|${term}`),
  ]);
  const keys = NAME_LANGUAGES.filter((each) => each !== 'en').flatMap((language) => [...namesIn(language).keys()]);
  expect(keys.length).toBeGreaterThan(1000);
  expect(keys.filter((key) => !known.has(key))).toEqual([]);
});

it('an English reader finds every official name, except the few that mean two things', () => {
  const shadowed = ['fr', 'de', 'es', 'it', 'ja'].flatMap((language) =>
    KINDS.flatMap(({ kind, entries, find }) =>
      entries.flatMap((entry) => {
        const name = officialName(kind, entry.name, language);
        return find(name) === entry ? [] : `${language} ${name}`;
      }),
    ),
  );
  expect(shadowed).toEqual(['fr Charge', 'it Presa', 'it Furia']);
});

it.each([
  ['カラカラ', 'Cubone'],
  ['がらがら', 'Marowak'],
  ['ｶﾞﾗｶﾞﾗ', 'Marowak'],
  ['Nœunœuf', 'Exeggcute'],
  ['#006 Glurak', 'Charizard'],
  ['Nidoran femelle', 'Nidoran♀'],
])('%s is %s', (typed, name) => {
  expect(dex.findSpecies(typed)?.name).toBe(name);
});

it.each([
  ['Windstoss', 'en', 'Gust'],
  ['Fluegelschlag', 'en', 'Wing Attack'],
  ['10まんボルト', 'en', 'Thunderbolt'],
  ['Atactrueno', 'en', 'Thunderbolt'],
  ['Pfund', 'en', 'Pound'],
  ['Charge', 'fr', 'Tackle'],
  ['Charge', 'en', undefined],
  ['Furia', 'es', 'Rage'],
  ['Furia', 'it', 'Fury Attack'],
])('%s, to a reader of %s, is %s', (typed, language, name) => {
  expect(dex.findMove(typed, dex.readingOrder(language))?.name).toBe(name);
});

it('a word that is exact in another language is never taken for a near miss', () => {
  expect(dex.suggestSpecies('Tauboss')?.name).toBe('Pidgeot');
  expect(dex.suggestMove('Rayo', [dex.findMove('Rage')])?.name).toBe('Thunderbolt');
  expect(dex.suggestMove('Rayo', undefined, dex.ENGLISH_ONLY)?.name).toBe('Rage');
  expect(dex.suggestSpecies('Absorber')).toBeUndefined();
  expect(dex.suggestMove('Tauboss')).toBeUndefined();
});

it("a typo is compared with the reader's names and the English ones", () => {
  const german = dex.readingOrder('de');
  expect(dex.suggestSpecies('Tauboos', german)?.name).toBe('Pidgeot');
  expect(dex.suggestSpecies('Charizrd', german)?.name).toBe('Charizard');
});

it("a search lists the reader's names first, and other languages' only when nothing else matches", () => {
  const found = (typed, language) => dex.searchSpecies(typed, dex.readingOrder(language)).map(({ name }) => name);
  expect(found('tau', 'en')).toEqual(['Tauros']);
  expect(found('tau', 'de')).toEqual(['Pidgey', 'Pidgeotto', 'Pidgeot', 'Tauros']);
  expect(found('glur', 'en')).toEqual(['Charizard']);
  expect(found('ぴか', 'fr')).toEqual(['Pikachu']);
});

it('English that is found reads no names file', () => {
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const read = [];
    const { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => (read.push(String(path)), readFileSync(path, ...rest));
    syncBuiltinESMExports();
    const { findSpecies, searchMoves } = await import('./dist/engines/dex/index.js');
    const { parsePaste } = await import('./dist/engines/paste/index.js');
    const filesRead = () => read.filter((path) => path.includes('/locales/') && path.endsWith('.json')).length;
    findSpecies('Mew');
    searchMoves('Surf');
    parsePaste('Zap (Zapdos) @ Leftovers\\nLevel: 50\\nEVs: 252 HP\\nTimid Nature\\n- Thunder\\nDrill Peck', 'fr');
    const forEnglish = filesRead();
    findSpecies('Glurak');
    console.log(JSON.stringify([forEnglish, filesRead() > 0]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual([0, true]);
});
