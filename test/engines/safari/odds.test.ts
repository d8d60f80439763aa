import { describe, expect, it } from 'vitest';
import { playOdds } from '../../../harness/safari-odds.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { fleeThreshold } from '../../../src/engines/safari/catching.ts';
import { slotsOf, ZONE_SPECIES } from '../../../src/engines/safari/habitats.ts';
import { DV_CASES, habitatOdds, overallOdds } from '../../../src/engines/safari/odds.ts';
import { speciesName, wildStats } from '../../../src/engines/safari/wild.ts';
import { AREAS, RODS, VERSIONS } from '../../../src/engines/safari/zone.ts';

const BLUE_CENTER = { version: 'blue', area: 'center' };
const HABITATS = VERSIONS.flatMap((version) =>
  AREAS.flatMap((area) => [undefined, ...RODS].map((rod) => ({ version, area, rod }))),
);

/** Worked out apart from this engine: one ball; fleeing when neutral, angry and eating; balls only, rock first, bait first. */
const EXPECTED = [
  ['Nidoran♀ 22', '34.18', '20.21', '40.43', '4.93', '72.01', '41.38', '65.91'],
  ['Rhyhorn 25', '27.39', '16.41', '32.81', '4.00', '69.76', '47.34', '51.76'],
  ['Venonat 22', '34.33', '21.58', '43.16', '5.30', '70.80', '38.93', '58.46'],
  ['Exeggcute 24', '20.63', '21.39', '42.77', '5.25', '54.92', '35.23', '37.57'],
  ['Nidorina 31', '27.19', '34.28', '68.55', '8.47', '52.20', '18.81', '34.13'],
  ['Exeggcute 25', '20.60', '22.27', '44.53', '5.47', '53.89', '33.71', '36.64'],
  ['Nidorino 31', '27.39', '38.62', '77.25', '9.55', '49.45', '14.20', '31.73'],
  ['Parasect 30', '17.18', '21.19', '42.38', '5.20', '49.59', '34.19', '32.96'],
  ['Pinsir 23', '10.43', '36.82', '73.63', '9.11', '24.07', '9.02', '14.52'],
  ['Chansey 23', '6.93', '24.17', '48.34', '5.96', '23.60', '14.61', '14.54'],
];

const percent = (chance) => (chance * 100).toFixed(2);

function fleeChance(slot, counters) {
  const temper = { catchRate: 0, anger: 0, eating: 0, ...counters };
  const total = DV_CASES.reduce((sum, dvs) => sum + fleeThreshold(temper, wildStats({ ...slot, dvs }).speed), 0);
  return total / DV_CASES.length / 256;
}

describe('the exact odds', () => {
  it("equal the reference table for Blue's Center area", () => {
    const slots = habitatOdds(BLUE_CENTER);
    const table = slots.map((slot) => {
      const flees = [{}, { anger: 1 }, { eating: 1 }].map((counters) => fleeChance(slot, counters));
      const figures = [slot.singleBall, ...flees, slot.ballsOnly, slot.rockThenBalls, slot.baitThenBalls];
      return [`${speciesName(slot)} ${slot.level}`, ...figures.map(percent)];
    });
    expect(table).toEqual(EXPECTED);

    const { ballsOnly, rockThenBalls, baitThenBalls } = overallOdds(slots);
    expect([ballsOnly, rockThenBalls, baitThenBalls].map(percent)).toEqual(['61.09', '35.19', '47.01']);
  });

  it('favour balls alone over one rock or bait first, for every entry of every version', () => {
    const slots = HABITATS.flatMap(habitatOdds);
    expect(slots.filter((slot) => slot.ballsOnly <= Math.max(slot.rockThenBalls, slot.baitThenBalls))).toEqual([]);
  });

  it('cover every species of the Zone and no other', () => {
    expect(new Set(HABITATS.flatMap(slotsOf).map(({ species }) => species))).toEqual(new Set(ZONE_SPECIES));
  });

  it.each([BLUE_CENTER, { version: 'yellow', area: 'center', rod: 'super' }])(
    'agree with the game as it is played in %o',
    (habitat) => {
      const cells = playOdds(habitat, 15_000, Rng.seeded(1));
      expect(cells).toHaveLength(slotsOf(habitat).length * 4);
      expect(cells.filter(({ standardErrors }) => !(standardErrors < 3.5))).toEqual([]);
    },
  );

  it.each(AREAS)('can be played for in the %s area, as the benchmark does', (area) => {
    const habitat = { version: 'blue', area };
    expect(playOdds(habitat, 50, Rng.seeded(1))).toHaveLength(slotsOf(habitat).length * 4);
  });
});
