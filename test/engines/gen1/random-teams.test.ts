import { expect, test } from 'vitest';
import { canLearn, findSpecies, SPECIES, speciesById } from '../../../src/engines/dex/index.ts';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { ruleOf } from '../../../src/engines/gen1/move-rules.ts';
import { movesetsOf } from '../../../src/engines/gen1/random-teams/movesets.ts';
import { RANDOM_SPECIES, randomMember } from '../../../src/engines/gen1/random-teams/random-team.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { team } from '../../support/gen1/duel.ts';

const different = (members) => new Set(members.map(({ species }) => species)).size;

test.each([1, 2, 3, 4, 5, 6])('a random team of %i has that many different species, and a seed repeats it', (size) => {
  for (let seed = 0; seed < 50; seed++) expect(different(gen1.randomTeam(Rng.seeded(seed), size))).toBe(size);
  expect(gen1.randomTeam(Rng.seeded(1), size)).toEqual(gen1.randomTeam(Rng.seeded(1), size));
});

test.each([0, 7, 1.5])('there is no team of %d', (size) => {
  expect(() => gen1.randomTeam(Rng.seeded(1), size)).toThrow('1 to 6');
});

test('every moveset is legal, and on a random team it is four different moves with an attack first', () => {
  const isLegal = (species, moves) => moves.length > 0 && moves.every((move) => canLearn(species, move));
  expect(SPECIES.filter((species) => !movesetsOf(species.id).every((moves) => isLegal(species, moves)))).toEqual([]);
  const isSensible = (moves) => new Set(moves).size === 4 && ruleOf(moves[0]).isAttack;
  expect(RANDOM_SPECIES.filter((id) => !movesetsOf(id).every(isSensible)).map((id) => speciesById(id).name)).toEqual(
    [],
  );
});

test('no random team has evasion, one-hit knockouts or trapping moves', () => {
  const rules = RANDOM_SPECIES.flatMap(movesetsOf).flat().map(ruleOf);
  expect(
    rules.filter(({ stat, effect }) => stat === 'evasion' || effect === 'one-hit-knockout' || effect === 'trap'),
  ).toEqual([]);
});

test.each(['Mewtwo', 'Tauros', 'Charmander', 'Pidgey'])('at its fair level, %s wins about half its battles', (name) => {
  const rng = Rng.seeded(2);
  const { id } = findSpecies(name);
  const outcomes = Array.from({ length: 1000 }, () => {
    const own = [randomMember(rng, id, gen1.fairLevel(id))];
    return gen1.playOut(gen1.startBattle([own, gen1.randomTeam(rng, 1)], { rng }), gen1.bestDamageChoice);
  });
  expect(Math.abs(outcomes.filter((outcome) => outcome === 0).length / 1000 - 0.5)).toBeLessThan(0.15);
});

test("a team against a rival has the rival's levels, and species about as strong", () => {
  const rival = team('Tauros: Pound | Zapdos L55: Pound | Magikarp L5: Splash');
  for (let seed = 0; seed < 50; seed++) {
    const match = gen1.randomTeamAgainst(Rng.seeded(seed), rival);
    expect([match.map(({ level }) => level), different(match)]).toEqual([[100, 55, 5], 3]);
    expect(gen1.fairLevel(match[0].species)).toBeLessThan(gen1.fairLevel(match[2].species) - 15);
  }
});
