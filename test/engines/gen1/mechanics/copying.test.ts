import { expect, test } from 'vitest';
import { moveById } from '../../../../src/engines/dex/index.ts';
import { BLOW, duel, HIT, ppOf, reasons } from '../../../support/gen1/duel.ts';

const movesOf = (side) => side.active.moves.map(({ id }) => moveById(id).name);
const used = (events) => events.filter(({ type }) => type === 'move').map(({ move }) => moveById(move).name);

test("Mimic's copy spends Mimic's PP, and is forgotten on leaving", () => {
  const { turn, a } = duel('Jolteon: Mimic | Mew: Pound', 'Snorlax: Splash, Amnesia');
  turn('Mimic', 'Splash', HIT, 1);
  turn('Amnesia', 'Splash');
  turn('Mew', 'Splash');
  turn('Jolteon', 'Splash');
  expect([movesOf(a), ppOf(a)]).toEqual([['Mimic'], 14]);
});

test("Mirror Move uses the opponent's last move, if it has used one", () => {
  const { turn } = duel('Fearow: Mirror Move', 'Snorlax: Amnesia');
  expect(reasons(turn('Mirror Move', 'Amnesia'))).toEqual(['nothing-to-copy']);
  expect(used(turn('Mirror Move', 'Amnesia'))).toEqual(['Mirror Move', 'Amnesia', 'Amnesia']);
});

test('Metronome draws from every move but itself and Struggle', () => {
  const { turn } = duel('Mew: Metronome', 'Snorlax: Splash');
  expect(used(turn('Metronome', 'Splash', 0, BLOW))[1]).toBe('Pound');
  expect(used(turn('Metronome', 'Splash', 117))[1]).toBe('Mirror Move');
  expect(used(turn('Metronome', 'Splash', 162))[1]).toBe('Substitute');
});

test('Transform copies types, stats, stages and moves at 5 PP, but not HP', () => {
  const { turn, a, b } = duel('Ditto: Transform', 'Starmie: Amnesia, Surf');
  turn('Transform', 'Amnesia');
  expect([a.active.typing.names, a.active.stats, a.active.stages.special]).toEqual([
    ['Water', 'Psychic'],
    b.active.stats,
    2,
  ]);
  expect([movesOf(a), ppOf(a, 1), a.pokemon.hp]).toEqual([['Amnesia', 'Surf'], 5, 299]);
});

test("Conversion takes the opponent's types", () => {
  const { turn } = duel('Porygon: Conversion, Harden', 'Gengar: Splash, Pound');
  turn('Conversion', 'Splash');
  expect(reasons(turn('Harden', 'Pound'))).toEqual(['immune']);
});
