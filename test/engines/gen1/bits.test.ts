import { expect, it } from 'vitest';
import { anyOf } from '../../../src/engines/gen1/bits.ts';

it('picks each member of a set for one roll, in order', () => {
  for (let set = 1; set < 2 ** 16; set += 37) {
    const members = [...Array(16).keys()].filter((member) => set & (1 << member));
    expect(members.map((_, roll) => anyOf({ below: () => roll }, set))).toEqual(members);
  }
});
