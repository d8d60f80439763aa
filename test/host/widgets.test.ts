import { describe, expect, it } from 'vitest';
import { customIds, parseCustomId } from '../../src/host/custom-id.ts';
import { healthBar } from '../../src/host/widgets/bar.ts';
import { pageOf, pagingRows } from '../../src/host/widgets/paging.ts';
import { asText, clip, tidyName } from '../../src/host/widgets/text.ts';
import { expectWithinLimits } from '../support/contract.ts';

describe("members' text", () => {
  it.each([
    ['**bold** ||spoiler||', '\\*\\*bold\\*\\* \\|\\|spoiler\\|\\|'],
    ['a\n# heading', 'a \\# heading'],
    ['- item', '\\- item'],
    ['1. item', '1\\. item'],
    ['ends with \\', 'ends with \\\\'],
    ["Mr. O'Neil-Smith", "Mr. O'Neil-Smith"],
  ])('%j is written as %j', (typed, written) => {
    expect(asText(typed)).toBe(written);
  });

  it('loses what is invisible, and keeps joined emoji', () => {
    expect(tidyName(' \u202eRed\u0000 \u200b \n👩\u200d🌾\ud800')).toBe('Red 👩\u200d🌾');
  });

  it('is clipped between characters', () => {
    expect([clip('abcd', 4), clip('abcde', 4), clip('ab🌿🌿', 4)]).toEqual(['abcd', 'abc…', 'ab…']);
  });
});

it('draws a health bar empty only at 0 and full only at the top', () => {
  expect([0, 1, 40, 99, 100].map((hp) => healthBar(hp, 100, 4))).toEqual([
    '⬛⬛⬛⬛',
    '🟥⬛⬛⬛',
    '🟨🟨⬛⬛',
    '🟩🟩🟩⬛',
    '🟩🟩🟩🟩',
  ]);
});

it('pages with ids that never clash, and clamps a page that does not exist', () => {
  for (const items of [0, 11, 25, 95]) {
    for (let index = 0; index < 10; index++) {
      expectWithinLimits({
        content: 'A list',
        rows: pagingRows(pageOf(index, items, 10), (argument) => customIds('list')('page', { argument })),
      });
    }
  }
  expect(['-1', 'x', '1n', '99'].map((wanted) => pageOf(wanted, 25, 10).offset)).toEqual([0, 0, 10, 20]);
});

it('reads back a custom id, and refuses to make one that is too long', () => {
  const parts = { subject: 'a-B_1', prompt: 7, argument: 'attack.2' };
  expect(parseCustomId(customIds('battle')('play', parts))).toEqual({ feature: 'battle', route: 'play', ...parts });
  expect(() => customIds('battle')('play', { argument: 'x'.repeat(90) })).toThrow('over 100');
});
