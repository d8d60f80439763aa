// Plays every habitat of the Safari Zone many times, and compares what is caught with the exact odds.
import { Command } from 'commander';
import { playOdds } from '../harness/safari-odds.ts';
import { Rng } from '../src/engines/rng.ts';
import { AREAS, RODS, VERSIONS } from '../src/engines/safari/zone.ts';
import { report } from './report.ts';

const ENCOUNTERS = 10_000;
/** Among some 800 figures, chance alone seldom puts one this far out. */
const MOST_STANDARD_ERRORS = 4.5;

const HABITATS = VERSIONS.flatMap((version) =>
  AREAS.flatMap((area) => [undefined, ...RODS].map((rod) => ({ version, area, rod }))),
);

export const command = new Command().action(() => {
  const rng = Rng.seeded(1);
  const errors = HABITATS.flatMap((habitat) => playOdds(habitat, ENCOUNTERS, rng)).map((cell) => cell.standardErrors);
  const withinTwo = errors.filter((error) => error < 2).length / errors.length;
  console.log(
    `${errors.length} figures in ${HABITATS.length} habitats, with ${ENCOUNTERS} encounters for each way of playing`,
  );
  report('Within 2 standard errors, where chance alone gives 95.4%', 100 * withinTwo, '%');
  report('Largest gap, in standard errors', Math.max(...errors), '', { under: MOST_STANDARD_ERRORS });
});
