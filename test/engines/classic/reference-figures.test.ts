import { expect, it } from 'vitest';
import { Computer } from '../../../src/engines/classic/computer.ts';
import { Duel } from '../../../src/engines/classic/duel.ts';
import { createPokemon, SPECIES_NAMES } from '../../../src/engines/classic/pokemon.ts';
import { Rng, sample } from '../../../src/engines/rng.ts';

/** Random hands and leads. Returns 1 if the first-named level won, and the number of turns. */
function battle(levels, firstToMove, seed) {
  const rng = Rng.seeded(seed);
  const drawn = sample(rng, SPECIES_NAMES, 6).map((name) => createPokemon(name));
  const sides = levels.map(
    (level, seat) => new Computer(level, Rng.seeded(seed, 1 + seat), seat, drawn.slice(3 * seat, 3 * seat + 3), 0),
  );
  const duel = new Duel(sides, firstToMove, false);
  while (duel.result() === undefined) duel.play(duel.mover.chooseMove(duel), rng);
  return { won: Number(duel.result() === 0), turns: duel.turns };
}

function estimate(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return { mean, error: Math.sqrt(variance / values.length) };
}

// The references come from 200,000 battles each and are rounded to one decimal, which the margins allow for.
it.each([
  ['easy', 'first', 0.545, 16.0],
  ['normal', 'first', 0.891, 10.5],
  ['normal', 'second', 0.781, 11.8],
])('%s moving %s against easy wins %f of its battles, in %f turns', (level, order, winRate, meanTurns) => {
  const results = Array.from({ length: 20_000 }, (_, seed) => battle([level, 'easy'], order === 'first' ? 0 : 1, seed));
  const wins = estimate(results.map(({ won }) => won));
  const turns = estimate(results.map((result) => result.turns));
  expect(Math.abs(wins.mean - winRate)).toBeLessThan(3 * wins.error + 0.0005);
  expect(Math.abs(turns.mean - meanTurns)).toBeLessThan(3 * turns.error + 0.05);
});

it('hard wins more often than normal does from the same hands and rolls', () => {
  const edge = estimate(
    Array.from(
      { length: 600 },
      (_, seed) => battle(['hard', 'normal'], seed % 2, seed).won - battle(['normal', 'normal'], seed % 2, seed).won,
    ),
  );
  expect(edge.mean).toBeGreaterThan(2 * edge.error);
});
