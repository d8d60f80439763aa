import { describe, expect, test } from 'vitest';
import { commandsMatching, parseCommand } from '../../src/playground/page/typed-command.ts';
import { option } from './stage.ts';

const choices = (...pairs) => ({ choices: pairs.map(([name, value]) => ({ name, value })) });
const mode = option('mode', 3, choices(['Classic', 'classic'], ['Gen 1', 'gen1']));
const rules = option('rules', 3, choices(['Power', 'power'], ['Full', 'full']));
const required = (name) => option(name, 3, { required: true });

const context = {
  bot: { id: '1', name: 'Tallgrass' },
  members: [{ id: '22', name: 'Misty' }],
  channels: [{ id: '33', name: 'arena' }],
  commands: Object.entries({
    'battle start': [option('name', 3), option('rival', 3), mode, option('opponent', 6), option('rival-team', 3)],
    'battle show': [],
    pokedex: [required('pokemon')],
    matchup: [required('first'), required('second'), rules, option('data', 5)],
    post: [option('where', 7), option('file', 11)],
  }).map(([path, options]) => ({ path, description: path, options })),
};

describe('a typed command', () => {
  test.each([
    ['/battle start', {}],
    ['/battle start mode:gen1', { mode: 'gen1' }],
    [' /Battle  Start  Mode: Gen 1 ', { mode: 'gen1' }],
    ['battle start gen1 @misty', { mode: 'gen1', opponent: '22' }],
    ['/battle start opponent:<@22> mode:', { opponent: '22' }],
    ['/battle start name:Red Fox rival:Blue: II', { name: 'Red Fox', rival: 'Blue: II' }],
    ['/battle start rival-team:Wall', { 'rival-team': 'Wall' }],
    ['/pokedex pikachu', { pokemon: 'pikachu' }],
    ['/pokedex female nidoran', { pokemon: 'female nidoran' }],
    ['/matchup Mr. Mime mew full true', { first: 'Mr. Mime', second: 'mew', rules: 'full', data: 'True' }],
    ['/matchup “nidoran f” "nidoran m"', { first: 'nidoran f', second: 'nidoran m' }],
    ['/matchup mew first:onix', { first: 'onix', second: 'mew' }],
    ['/post where:#arena', { where: '33' }],
  ])('%s fills its options', (typed, expected) => {
    const { given, problem } = parseCommand(typed, context);
    expect([Object.fromEntries(given), problem]).toEqual([expected, undefined]);
  });

  test.each([
    ['/battle start mode:gen9', 'The option mode is one of: Classic, Gen 1.'],
    ['/battle start opponent:@Brock', 'The option opponent is one of: Misty, Tallgrass.'],
    ['/battle start name:A name:B', 'The option name is given twice.'],
    ['/pokedex name:mew', '/pokedex has no place for “name:mew”. Its options are pokemon.'],
    ['/battle show now', '/battle show has no place for “now”. It has no options.'],
    ['/post file:team.txt', 'The option file takes a file. Choose it above the box.'],
  ])('%s is refused by name', (typed, problem) => {
    expect(parseCommand(typed, context).problem).toBe(problem);
  });

  test('is no command until its name is whole, and lists those that it could become', () => {
    for (const typed of ['', '/', '/battle', '/pokedexx']) expect(parseCommand(typed, context)).toBeUndefined();
    expect(commandsMatching('/Battle s', context.commands).map(({ path }) => path)).toEqual([
      'battle start',
      'battle show',
    ]);
  });
});
