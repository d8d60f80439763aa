import { playOdds } from '../harness/safari-odds.ts';
// Plays every habitat of the Safari Zone many times, and compares what is caught with the exact odds.
import { Rng } from '../src/engines/rng.ts';
import { AREAS, RODS, VERSIONS } from '../src/engines/safari/zone.ts';

const ENCOUNTERS = 10_000;
/** Among some 800 figures, chance alone seldom puts one this far out. */
const MOST_STANDARD_ERRORS = 4.5;

const rng = Rng.seeded(1);
const habitats = VERSIONS.flatMap((version) =>
  AREAS.flatMap((area) => [undefined, ...RODS].map((rod) => ({ version, area, rod }))),
);
const errors = habitats.flatMap((habitat) => playOdds(habitat, ENCOUNTERS, rng)).map((cell) => cell.standardErrors);
const largest = Math.max(...errors);
const withinTwo = errors.filter((error) => error < 2).length / errors.length;

console.log(
  `${errors.length} figures in ${habitats.length} habitats, with ${ENCOUNTERS} encounters for each way of playing`,
);
console.log(`Within 2 standard errors: ${(withinTwo * 100).toFixed(1)}%, where chance alone gives 95.4%`);
console.log(`Largest gap: ${largest.toFixed(2)} standard errors`);
process.exitCode = largest < MOST_STANDARD_ERRORS ? 0 : 1;
