import { expect, it } from 'vitest';
import { WALKOVER } from '../../../harness/games/daily.ts';
import { dealTeams, isFair, scoreOf, TEST_PLAYERS, winRate } from '../../../src/engines/daily/index.ts';
import { speciesById, TYPES } from '../../../src/engines/dex/index.ts';
import { RANDOM_SPECIES } from '../../../src/engines/gen1/random-teams/random-team.ts';
import { Rng } from '../../../src/engines/rng.ts';

const hasType = (type) => (species) => speciesById(species).types.includes(type);

it('deals six different Pokémon, with which care wins far more often than hitting hard, on new rolls too', () => {
  const teams = dealTeams('Ghost', Rng.seeded(1));
  const [own, rival] = teams.map((team) => team.map(({ species }) => species));
  expect([own.length, new Set([...own, ...rival]).size]).toEqual([3, 6]);
  expect(rival.filter(hasType('Ghost')).length).toBeGreaterThanOrEqual(2);

  const rateOf = (player) => winRate(teams, player, 100, Rng.seeded(2));
  expect(rateOf(TEST_PLAYERS.careful)).toBeGreaterThan(0.4);
  expect(rateOf(TEST_PLAYERS.hardestHit)).toBeLessThan(0.5);
});

it('has two Pokémon to give a rival of any type', () => {
  expect(TYPES.filter((type) => RANDOM_SPECIES.filter(hasType(type)).length < 2)).toEqual([]);
});

it('passes neither a walkover nor a lost cause', () => {
  expect([isFair(WALKOVER, Rng.seeded(1)), isFair(WALKOVER.toReversed(), Rng.seeded(1))]).toEqual([false, false]);
});

it.each([
  ['a win with no damage taken', 0, [300, null, null], [0, 0, 0], 200],
  ['a win with half of one Pokémon left', 0, [0, 0, 150], [0, 0, 0], 117],
  ['the narrowest win', 0, [0, 0, 1], [0, 0, 0], 101],
  ['a draw in which all faint', 'draw', [0, 0, 0], [0, 0, 0], 100],
  ['the narrowest loss', 1, [0, 0, 0], [0, 0, 1], 99],
  ['a battle left after one knockout', null, [300, null, null], [0, null, null], 33],
  ['a loss with no damage done', 1, [0, 0, 0], [300, null, null], 0],
])('scores %s', (_, outcome, own, rival, score) => {
  const sides = [own, rival].map((team) => ({ team: team.map((hp) => (hp === null ? null : { hp, maxHp: 300 })) }));
  expect(scoreOf({ sides, outcome })).toBe(score);
});
