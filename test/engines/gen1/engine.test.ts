import { expect, test } from 'vitest';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { team } from '../../support/gen1/duel.ts';
import { randomPlay } from '../../support/gen1/random-play.ts';

const json = (battle) => JSON.stringify(gen1.saveBattle(battle));
const start = (teams) => gen1.startBattle(teams, { rng: Rng.seeded(1) });

test.each([1, 4, 6, 7, 8, 32, -32, 0.5, Number.NaN, '0', undefined])(
  'the illegal choice %s changes nothing',
  (choice) => {
    const battle = start([team('Mew: Pound'), team('Tauros: Pound')]);
    const before = json(battle);
    expect(() => gen1.update(battle, 0, choice)).toThrow('is not legal for side 1');
    expect(json(battle)).toBe(before);
  },
);

test('a finished battle has no choices, and takes none', () => {
  const battle = start([team('Mew: Pound'), team('Tauros: Pound')]);
  gen1.playOut(battle, gen1.randomChoice);
  expect(gen1.choices(battle, 0)).toEqual([]);
  expect(() => gen1.update(battle, 0, 0)).toThrow('The battle is over.');
});

test('a team of the wrong size is refused', () => {
  const [mew] = team('Mew: Pound');
  expect(() => start([[], [mew]])).toThrow('1 to 6 Pokémon, not 0');
  expect(() => start([[mew], Array(7).fill(mew)])).toThrow('not 7');
  expect(() => start([[mew], [{ ...mew, moves: [] }]])).toThrow('1 to 4 moves');
});

test('a clone plays on alike whether or not anyone listens, and leaves the original alone', () => {
  for (const { battle, choices } of randomPlay(40, 15)) {
    const before = json(battle);
    const [silent, heard] = [battle.clone(), battle.clone()];
    expect(json(silent)).toBe(before);
    gen1.update(silent, ...choices);
    gen1.update(heard, ...choices, []);
    expect(json(heard)).toBe(json(silent));
    expect(json(battle)).toBe(before);
  }
});

/** Works out the board from the events alone, as a replay does. */
function replay(events) {
  const sides = [0, 1].map(() => ({ slot: 0, stages: {}, team: {} }));
  for (const event of events.filter((one) => 'side' in one)) {
    const side = sides[event.side];
    const pokemon = (side.team[event.slot] ??= {});
    if ('hp' in event) pokemon.hp = event.hp;
    if (event.type === 'switch' && side.team[side.slot]?.status === 'toxic') side.team[side.slot].status = 'poison';
    if (event.type === 'switch') side.slot = event.slot;
    if (event.type === 'switch' || event.type === 'status') pokemon.status = event.status;
    if (event.type === 'cure' || event.type === 'faint') pokemon.status = null;
    if (event.type === 'switch' || event.type === 'faint') side.stages = {};
    if (event.type === 'stage') side.stages[event.stat] = event.stage;
    if (event.type === 'transform') side.stages = { ...event.stages };
    if (event.type === 'haze') for (const either of sides) either.stages = {};
  }
  return sides;
}

test('the events alone give every HP, status and stage', () => {
  const nonZero = (stages) =>
    Object.entries(stages)
      .filter(([, stage]) => stage !== 0)
      .map(String)
      .sort();
  for (const { battle, events } of randomPlay(164, 10)) {
    const told = replay(events).map(({ slot, stages, team }) => [slot, nonZero(stages), Object.values(team)]);
    const shown = gen1
      .publicView(battle)
      .sides.map(({ active, team }) => [
        active.slot,
        nonZero(active.stages),
        team.filter(Boolean).map(({ hp, status }) => ({ hp, status })),
      ]);
    expect(JSON.stringify(told)).toBe(JSON.stringify(shown));
  }
});

test('every move is followed by what it did, or by why it did nothing', () => {
  const silent = [];
  for (const { battle, choices } of randomPlay(164, 15)) {
    const events = [];
    gen1.update(battle.clone(), ...choices, events);
    for (const [index, event] of events.entries()) {
      const next = events[index + 1];
      const isOthersAction = ['move', 'charge', 'hindered'].includes(next?.type) && next.side !== event.side;
      if (event.type === 'move' && (!next || isOthersAction)) silent.push(event.move);
    }
  }
  expect(silent).toEqual([]);
});
