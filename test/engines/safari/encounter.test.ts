import { describe, expect, it } from 'vitest';
import { facing, wildOf } from '../../../harness/games/safari.ts';
import {
  afterBait,
  afterRock,
  ballHolds,
  calmTemper,
  catchChance,
  fleeThreshold,
  hpFactor,
  wobbles,
} from '../../../src/engines/safari/catching.ts';
import { actions, apply } from '../../../src/engines/safari/visit.ts';
import { dvsOf, wildStats } from '../../../src/engines/safari/wild.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';

/** Catch rate 30, 148 HP and Speed 28, so it flees below 56, or 112 when angry and 14 when eating. */
const chansey = wildOf('Chansey', 23);
const STAYS = 255;
const MISSES = 150;
const turns = (count) => count - 1;

const turn = (visit, action, ...rolls) => apply(visit, action, scriptedRolls(...rolls));
const types = (events) => events.map(({ type }) => type);
const catchRate = (visit) => visit.encounter.temper.catchRate;

/** The lowest byte at which the Pokémon stays after this action, found by playing it with each. */
function lowestByteToStay(visit, action, roll) {
  return Array.from({ length: 256 }).findIndex((_, byte) => {
    const rolls = [roll, byte];
    return !types(apply(structuredClone(visit), action, { below: () => rolls.shift() })).includes('flee');
  });
}

/** The thresholds of the flee checks that follow one rock or bait, and then five missed balls. */
function fleeChecksAfter(action, count) {
  const visit = facing(chansey);
  return [[action, turns(count)], ...Array.from({ length: 5 }, () => ['ball', MISSES])].map(([taken, roll]) => {
    const threshold = lowestByteToStay(visit, taken, roll);
    turn(visit, taken, roll, STAYS);
    return threshold;
  });
}

describe.each([1, 2, 3, 4, 5])('from neutral, a roll of %i', (count) => {
  const firstOnes = (length, modified, plain) => Array.from({ length }, (_, at) => (at < count - 1 ? modified : plain));

  it('gives one fewer doubled flee checks after a rock', () => {
    expect(fleeChecksAfter('rock', count)).toEqual(firstOnes(6, 112, 56));
  });

  it('gives one fewer quartered flee checks after bait', () => {
    expect(fleeChecksAfter('bait', count)).toEqual(firstOnes(6, 14, 56));
  });

  it('gives one fewer boosted throws after a rock', () => {
    const visit = facing(chansey);
    turn(visit, 'rock', turns(count), STAYS);
    const rates = Array.from({ length: 5 }, () => {
      const rate = catchRate(visit);
      turn(visit, 'ball', MISSES, STAYS);
      return rate;
    });
    expect(rates).toEqual(firstOnes(5, 60, 30));
  });
});

describe('bait and rocks', () => {
  it('announce anger even for the one rock in five that gives no boost', () => {
    const visit = facing(chansey);
    expect(turn(visit, 'rock', turns(1), STAYS)).toMatchObject([{ type: 'rock' }, { type: 'mood', mood: 'angry' }]);
    expect(visit.encounter).toMatchObject({ mood: 'angry', temper: calmTemper(30) });
  });

  it("leave bait's penalty in place after the eating", () => {
    const visit = facing(chansey);
    turn(visit, 'bait', turns(1), STAYS);
    expect(turn(visit, 'ball', 16, STAYS)).toMatchObject([{ type: 'break-free' }, { mood: 'watchful' }]);
    expect(catchRate(visit)).toBe(15);
  });

  it('wipe earlier bait penalties when anger runs out', () => {
    const visit = facing(chansey);
    turn(visit, 'bait', turns(5), STAYS);
    turn(visit, 'bait', turns(5), STAYS);
    turn(visit, 'rock', turns(2), STAYS);
    expect(visit.encounter.temper).toEqual({ catchRate: 14, anger: 1, eating: 0 });
    turn(visit, 'ball', MISSES, STAYS);
    expect(catchRate(visit)).toBe(30);
  });

  it('halve the doubled rate when bait cancels anger', () => {
    const visit = facing(wildOf('Nidoran♀', 22));
    expect(catchRate(visit)).toBe(235);
    turn(visit, 'rock', turns(5), STAYS);
    expect(catchRate(visit)).toBe(255);
    turn(visit, 'bait', turns(3), STAYS);
    expect(visit.encounter.temper).toEqual({ catchRate: 127, anger: 0, eating: 2 });
  });

  it('can bring the rate to 0, where one first roll in 151 still passes', () => {
    const visit = facing(chansey);
    for (let bait = 0; bait < 5; bait++) turn(visit, 'bait', turns(1), STAYS);
    expect(catchRate(visit)).toBe(0);
    expect(turn(visit, 'ball', 1, STAYS)[0]).toMatchObject({ type: 'break-free', wobbles: 0 });
    expect(types(turn(visit, 'ball', 0, 0))).toEqual(['catch']);
  });

  it('add up, to a cap of 255', () => {
    expect(afterRock({ catchRate: 9, anger: 2, eating: 0 }, 3).anger).toBe(5);
    expect(afterRock({ catchRate: 9, anger: 253, eating: 0 }, 5).anger).toBe(255);
    expect(afterBait({ catchRate: 9, anger: 0, eating: 253 }, 5).eating).toBe(255);
  });
});

describe('a turn', () => {
  it('always lets the player run, with no roll and at no cost', () => {
    const visit = facing(chansey);
    expect(types(turn(visit, 'run'))).toEqual(['run']);
    expect(visit).toMatchObject({ encounter: null, steps: 500, balls: 30 });
  });

  it('ends the game on the last ball, with no flee check', () => {
    const visit = facing(chansey, { balls: 1 });
    expect(types(turn(visit, 'ball', MISSES))).toEqual(['break-free', 'game-over']);
    expect(actions(visit)).toEqual([]);
  });

  it('counts a catch with the last ball', () => {
    const visit = facing(chansey, { balls: 1 });
    expect(types(turn(visit, 'ball', 30, 85))).toEqual(['catch', 'game-over']);
    expect(visit).toMatchObject({ catches: [chansey], outOf: 'balls' });
  });

  it('reads the low byte of Speed, caps an angry threshold, and always flees above 127', () => {
    const calm = calmTemper(45);
    expect([127, 128, 266].map((speed) => fleeThreshold(calm, speed))).toEqual([254, 256, 20]);
    expect(fleeThreshold({ ...calm, anger: 1 }, 75)).toBe(255);
  });

  it("uses Yellow's lower catch rate for Dragonair", () => {
    const rates = ['blue', 'yellow'].map((version) => catchRate(facing(wildOf('Dragonair', 15), { version })));
    expect(rates).toEqual([45, 27]);
  });
});

describe('a Safari Ball', () => {
  it.each([0, 30, 149, 150, 255])('holds for exactly the stated share of all rolls at catch rate %i', (rate) => {
    let holds = 0;
    for (let first = 0; first <= 150; first++) {
      for (let second = 0; second < 256; second++) {
        if (ballHolds(rate, 63, { below: (bound) => (bound === 151 ? first : second) })) holds++;
      }
    }
    expect(holds).toBe((Math.min(rate, 150) + 1) * 90);
    expect(catchChance(rate, 63)).toBeCloseTo(holds / (151 * 256), 15);
  });

  it('rounds down at each division', () => {
    expect([148, 63, 19].map(hpFactor)).toEqual([85, 89, 100]);
  });

  it('wobbles by the working catch rate', () => {
    expect([44, 45, 134, 135, 255].map((rate) => wobbles(rate, 148))).toEqual([0, 1, 1, 2, 2]);
  });

  it('wobbles alike whichever roll failed', () => {
    const rhyhorn = wildOf('Rhyhorn', 25);
    expect(turn(facing(rhyhorn), 'ball', 120, 255, STAYS)).toEqual(turn(facing(rhyhorn), 'ball', 121, STAYS));
  });
});

describe('an individual', () => {
  it('takes its HP DV from the lowest bits of the others', () => {
    const cases = [dvsOf(1, 0, 0, 0), dvsOf(2, 3, 0, 0), dvsOf(0, 0, 15, 14), dvsOf(0, 0, 0, 7)];
    expect(cases.map(({ hp }) => hp)).toEqual([8, 4, 2, 1]);
  });

  it('has no stat experience', () => {
    expect(wildStats(wildOf('Tauros', 28, dvsOf(15, 15, 15, 15)))).toMatchObject({ hp: 88, speed: 75 });
  });
});
