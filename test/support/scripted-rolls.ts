import { expect, onTestFinished } from 'vitest';

/** A `Random` that gives these rolls in order, and fails the test if one is missing, out of range or left over. */
export function scriptedRolls(...rolls) {
  onTestFinished(() => expect(rolls, 'rolls left over').toEqual([]));
  return {
    below(bound) {
      const roll = rolls.shift();
      if (roll === undefined || roll >= bound)
        throw new Error(`A roll below ${bound} was needed, and the script gave ${roll}.`);
      return roll;
    },
  };
}
