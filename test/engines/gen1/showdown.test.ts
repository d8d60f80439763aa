// A quick slice of `npm run differential`.
import { expect, onTestFinished, test } from 'vitest';
import { compareDistributions } from '../../../harness/showdown/distributions.ts';
import { playInLockstep } from '../../../harness/showdown/lockstep.ts';
import { Dex } from '../../../harness/showdown/oracle.ts';
import { SEEDS_TO_COVER_MOVES } from '../../../harness/showdown/wild-teams.ts';
import { findMove, MOVES } from '../../../src/engines/dex/index.ts';
import { ruleOf } from '../../../src/engines/gen1/move-rules.ts';
import { team } from '../../support/gen1/duel.ts';

const TEAMS = [
  team('Tauros: Body Slam, Hyper Beam | Jynx: Blizzard'),
  team('Starmie: Thunder Wave, Surf | Golem: Explosion'),
];
const SLICE = { seed: 1, battles: 40, maxTurns: 10 };

function plantBug(move, change) {
  const rule = ruleOf(findMove(move).id);
  const original = { ...rule };
  Object.assign(rule, change);
  onTestFinished(() => Object.assign(rule, original));
}

test('given the same rolls, Showdown reaches the same state after every turn, with every move', () => {
  const battles = Array.from({ length: SEEDS_TO_COVER_MOVES }, (_, seed) => playInLockstep(seed, { maxTurns: 6 }));
  battles.push(playInLockstep(0, { teams: [team('Chansey: Horn Drill'), team('Tauros: Harden')] }));
  expect(battles.flatMap(({ disagreement }) => disagreement ?? [])).toEqual([]);
  const events = battles.flatMap((battle) => battle.events);
  const used = new Set(events.filter(({ type }) => type === 'move').map(({ move }) => move));
  expect(MOVES.filter(({ id }) => !used.has(id)).map(({ name }) => name)).toEqual([]);
  expect(events.filter(({ type }) => type === 'switch').length).toBeGreaterThan(100);
});

test('a screen on a high stat overflows on both', () => {
  const teams = [team('Cloyster: Barrier, Reflect'), team('Chansey: Pound')];
  expect([1, 2, 3].flatMap((seed) => playInLockstep(seed, { teams, maxTurns: 12 }).disagreement ?? [])).toEqual([]);
});

test('with their own rolls, the engines agree on outcomes, turn counts and the states of the first turns', () => {
  expect(compareDistributions(TEAMS, SLICE).disagreements).toEqual([]);
});

test.each([
  ['Body Slam', { power: 86 }],
  ['Hyper Beam', { effect: 'plain' }],
  ['Thunder Wave', { keepsLastDamage: false }],
])('the same rolls catch a bug planted in %s', (move, change) => {
  const findsOne = () => [1, 2, 3, 4].some((seed) => playInLockstep(seed, { teams: TEAMS }).disagreement);
  expect(findsOne()).toBe(false);
  plantBug(move, change);
  expect(findsOne()).toBe(true);
});

test('the distributions catch a planted bug', () => {
  plantBug('Body Slam', { chance: 256 });
  const teams = [team('Tauros: Body Slam'), team('Starmie: Surf')];
  expect(compareDistributions(teams, { ...SLICE, maxTurns: 1 }).disagreements.join()).toContain(
    'paralysis after turn 1',
  );
});

// A chance that is off by 1 in 256 would need hundreds of battles to show.
test("every move's accuracy and chance of a side effect are Showdown's to the last 256th", () => {
  for (const { id, name } of MOVES) {
    const { accuracy, secondary } = Dex.forGen(1).moves.get(name);
    const chance = secondary
      ? Math.ceil((secondary.chance * 256) / 100) - Number(secondary.volatileStatus === 'confusion')
      : 0;
    expect(ruleOf(id), name).toMatchObject({
      accuracy: accuracy === true ? 0 : Math.floor((accuracy * 255) / 100),
      chance,
    });
  }
});
