import { describe, expect, it } from 'vitest';
import { isOver, pairingsOf, placingsOf, seriesResult, STYLES } from '../../../src/engines/cup/index.ts';
import { Rng } from '../../../src/engines/rng.ts';

/** Plays each round of open pairings until none is left. */
function playOut(style, players, winnerOf) {
  const results = new Map();
  for (;;) {
    const pairings = pairingsOf(style, players, results);
    const open = pairings.filter(({ state }) => state === 'open');
    if (open.length === 0) return pairings;
    expect(new Set(open.flatMap(({ sides }) => sides)).size, 'nobody plays two at once').toBe(2 * open.length);
    for (const { key, sides } of open) results.set(key, { seeds: sides, winner: winnerOf(sides), isDraw: false });
  }
}

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);

describe.each([
  ['single', 1],
  ['double', 2],
])('a %s elimination', (style, lives) => {
  it('of any size ends with everyone but one out of lives', () => {
    for (const players of SIZES) {
      const rng = Rng.seeded(players);
      const pairings = playOut(style, players, (sides) => sides[rng.below(2)]);
      const [champion, ...rest] = placingsOf(style, players, pairings);
      expect([isOver(pairings), champion.losses < lives], `${players} players`).toEqual([true, true]);
      expect(new Set(rest.map(({ losses }) => losses))).toEqual(new Set([lives]));
    }
  });

  it('gives the byes to the top seeds, and keeps the best two apart until the end', () => {
    const firstRound = pairingsOf(style, 13, new Map()).filter(({ key }) => key.startsWith('main-1'));
    expect(firstRound.flatMap(({ state, winner }) => (state === 'bye' ? winner : [])).sort((a, b) => a - b)).toEqual([
      0, 1, 2,
    ]);
    const pairings = playOut(style, 13, (sides) => Math.min(...sides));
    expect(
      placingsOf(style, 13, pairings)
        .slice(0, 3)
        .map(({ seed }) => seed),
    ).toEqual([0, 1, 2]);
  });
});

describe('a round robin', () => {
  it('has everyone meet everyone once', () => {
    for (const players of SIZES) {
      const met = pairingsOf('round-robin', players, new Map()).flatMap(({ sides }) =>
        sides.includes(null) ? [] : sides.join(),
      );
      expect([met.length, new Set(met).size]).toEqual(Array(2).fill((players * (players - 1)) / 2));
    }
  });

  const order = (players, wins) => {
    const pairings = playOut('round-robin', players, ([a, b]) => (wins.includes(`${b}>${a}`) ? b : a));
    return placingsOf('round-robin', players, pairings).map(({ seed }) => seed);
  };

  it('breaks a tie by the results among those tied', () => {
    expect(order(4, ['1>0', '3>1'])).toEqual([1, 0, 2, 3]);
  });

  it('breaks a three-way circle by seed', () => {
    expect(order(3, ['2>0'])).toEqual([0, 1, 2]);
  });
});

it.each(STYLES)('ignores a result between other players in a %s cup', (style) => {
  const [{ key }] = pairingsOf(style, 4, new Map());
  expect(pairingsOf(style, 4, new Map([[key, { seeds: [1, 2], winner: 1 }]]))[0].state).toBe('open');
});

it.each([
  ['single', 1, { wins: [0, 1] }, { winner: 2 }],
  ['single', 3, { wins: [1, 1] }, undefined],
  ['single', 3, { wins: [2, 0] }, { winner: 5 }],
  ['single', 1, { draws: 2 }, undefined],
  ['single', 1, { draws: 2, voids: 1 }, { winner: 2 }],
  ['double', 3, { wins: [1, 0], draws: 3 }, { winner: 5 }],
  ['round-robin', 1, { draws: 1 }, { winner: null, isDraw: true }],
  ['round-robin', 3, { wins: [1, 0], draws: 2 }, { winner: 5 }],
  ['round-robin', 1, { voids: 3 }, { winner: null, isDraw: false }],
])('a %s best of %i at %j gives %j', (style, bestOf, score, expected) => {
  const result = seriesResult({ seeds: [5, 2], wins: [0, 0], draws: 0, voids: 0, ...score }, style, bestOf);
  expect(result).toEqual(expected && expect.objectContaining(expected));
});
