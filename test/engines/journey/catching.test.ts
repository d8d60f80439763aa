import { describe, expect, it } from 'vitest';
import { ballChance, throwBall } from '../../../src/engines/journey/index.ts';
import { species } from './trainer.ts';

const quarry = (name, hp, maxHp, status = null) => ({ species: species(name), hp, maxHp, status });

/** Throws the ball once for every pair of rolls. */
function countedChance(ball, target) {
  let firstRolls = 1;
  let caught = 0;
  for (let first = 0; first < firstRolls; first++) {
    for (let second = 0; second < 256; second++) {
      const rolls = [first, second];
      const below = (bound) => {
        if (rolls.length === 2) firstRolls = bound;
        return rolls.shift();
      };
      if (throwBall(ball, target, { below })) caught++;
    }
  }
  return caught / (firstRolls * 256);
}

describe('a ball', () => {
  it.each([
    // W is 425 / 5 = 85, so 86 rolls of 256 catch.
    ['poke-ball', quarry('Pidgey', 20, 20), 86 / 256],
    ['great-ball', quarry('Pidgey', 20, 20), 128 / 256],
    ['poke-ball', quarry('Pidgey', 1, 20), 1],
    ['poke-ball', quarry('Onix', 1, 40), 46 / 256],
    ['ultra-ball', quarry('Mewtwo', 1, 240, 'sleep'), (25 + 4) / 151],
    ['great-ball', quarry('Snorlax', 140, 140, 'paralysis'), (12 + (26 * 128) / 256) / 201],
    ['ultra-ball', quarry('Rattata', 20, 20, 'freeze'), (25 + (126 * 86) / 256) / 151],
    ['master-ball', quarry('Mewtwo', 240, 240), 1],
  ])('%s against %o catches as often as its button says', (ball, target, chance) => {
    expect(ballChance(ball, target)).toBeCloseTo(chance, 12);
    expect(countedChance(ball, target)).toBeCloseTo(chance, 12);
  });
});
