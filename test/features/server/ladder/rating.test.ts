import fc from 'fast-check';
import { ordinal, rate, rating } from 'openskill';
import { expect, it } from 'vitest';
import { NEWCOMER, rateBattle } from '../../../../src/features/server/ladder/rating.ts';

const STRANGERS = { net: 0, inherited: 0, hadWalkover: false };
const skills = fc.record({ points: fc.integer({ min: 500, max: 1500 }), uncertainty: fc.integer({ min: 1, max: 8 }) });

/** Two members' points after each of a run of battles. A `winner` of null is a draw. */
function playOut(start, battles) {
  let pair = start;
  let hadWalkover = false;
  return battles.map(({ winner, isWalkover }) => {
    pair = pair.map((own, seat, both) => {
      const outcome = winner === null ? 'draw' : winner === seat ? 'win' : 'loss';
      const rivalry = { net: own.points - start[seat].points, inherited: 0, hadWalkover };
      return rateBattle(own, both[1 - seat], { outcome, isWalkover }, rivalry);
    });
    hadWalkover ||= isWalkover;
    return pair.map(({ points }) => points);
  });
}

it("moves strangers by OpenSkill's own figure, at 20 points for each unit of mu", () => {
  const [[winner], [loser]] = rate([[{ mu: 22, sigma: 4 }], [{ mu: 30, sigma: 6 }]]);
  const [underdog, favourite] = [
    { points: 940, uncertainty: 4 },
    { points: 1100, uncertainty: 6 },
  ];
  expect(rateBattle(underdog, favourite, { outcome: 'win', isWalkover: false }, STRANGERS)).toMatchObject({
    points: Math.round(500 + 20 * winner.mu),
    uncertainty: winner.sigma,
  });
  expect(rateBattle(favourite, underdog, { outcome: 'loss', isWalkover: false }, STRANGERS)).toMatchObject({
    points: Math.round(500 + 20 * loser.mu),
    uncertainty: loser.sigma,
  });
});

it('leaves equals level after a draw, and moves unequals together', () => {
  const draw = [{ winner: null, isWalkover: false }];
  expect(playOut([NEWCOMER, NEWCOMER], draw)).toEqual([[1000, 1000]]);
  const [[higher, lower]] = playOut([{ ...NEWCOMER, points: 1200 }, NEWCOMER], draw);
  expect([higher < 1200, lower > 1000]).toEqual([true, true]);
});

it("gains two friends nothing for trading wins, where OpenSkill's ordinal would lift both", () => {
  const trades = Array.from({ length: 40 }, (_, index) => ({ winner: index % 2, isWalkover: false }));
  let plain = [[rating()], [rating()]];
  for (const { winner } of trades) plain = rate(plain, { rank: [winner, 1 - winner] });
  for (const [each] of plain) expect(ordinal(each)).toBeGreaterThan(ordinal(rating()) + 5);

  const history = playOut([NEWCOMER, NEWCOMER], trades);
  expect(history.map(([first, second]) => first + second)).toEqual(trades.map(() => 2000));
  expect(Math.max(...history.flat())).toBe(history[0][0]);
});

it('never lifts anyone with a second forfeit, in any order and from any ratings', () => {
  const walkovers = fc.array(fc.record({ winner: fc.constantFrom(0, 1), isWalkover: fc.constant(true) }), {
    minLength: 2,
    maxLength: 30,
  });
  fc.assert(
    fc.property(skills, skills, walkovers, (first, second, battles) => {
      const history = playOut([first, second], battles);
      return history
        .slice(1)
        .every((pair, index) =>
          pair.every((points, seat) => points <= Math.max(history[index][seat], [first, second][seat].points)),
        );
    }),
    { seed: 1 },
  );
});

it('lets one opponent move a rating by 100 points at most, whatever they do', () => {
  const battles = fc.array(fc.record({ winner: fc.constantFrom(0, 0, 0, 1, null), isWalkover: fc.boolean() }), {
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(skills, skills, battles, (first, second, played) =>
      playOut([first, second], played).every(
        ([one, other]) => Math.abs(one - first.points) <= 100 && Math.abs(other - second.points) <= 100,
      ),
    ),
    { seed: 1 },
  );
});
