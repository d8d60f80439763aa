import { expect, it } from 'vitest';
import { counted, percent } from '../../src/text/format.ts';

it('counts things, with commas and any plural', () => {
  expect([counted(1, 'pack'), counted(0, 'pack'), counted(1200, 'catch', 'catches')]).toEqual([
    '1 pack',
    '0 packs',
    '1,200 catches',
  ]);
});

it('rounds no chance to a certainty or to nothing', () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map((share) => percent(share))).toEqual([
    '0.0%',
    '0.1%',
    '50.0%',
    '99.9%',
    '100.0%',
  ]);
  expect(percent(0.99999, 2)).toBe('99.99%');
});
