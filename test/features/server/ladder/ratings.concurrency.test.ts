import { expect, it } from 'vitest';
import { NEWCOMER, rateBattle } from '../../../../src/features/server/ladder/rating.ts';
import { createHost } from '../../../../src/host/host.ts';
import { copyOf, modelBattle, pointsOf } from '../../../support/ladder.ts';
import { stage } from '../../../support/stage.ts';

/** Each battle is won by its first user, in a process of its own. */
async function endAtOnce(world, pairs) {
  const model = await modelBattle(world);
  const battles = [];
  for (const pair of pairs) battles.push(await copyOf(world, model, pair));
  const end = ({ id }) => createHost(world.bot.host).matches.end(id, () => ({ reason: 'played', winner: 0 }));
  await Promise.all([...battles, ...battles].map(end));
}

it('rates battles of one player that end at once as if one followed another', async () => {
  const world = await stage();
  const opponents = ['1', '2', '3', '7', '8', '9'];
  await endAtOnce(
    world,
    opponents.map((opponent) => ['5', opponent]),
  );

  const [win, strangers] = [
    { outcome: 'win', isWalkover: false },
    { net: 0, inherited: 0, hadWalkover: false },
  ];
  const expected = opponents.reduce((skill) => rateBattle(skill, NEWCOMER, win, strangers), NEWCOMER);
  expect(await pointsOf(world, { id: '5' })).toBe(expected.points);
});

it('never deadlocks, and loses no change, when a ring of players end battles in both seat orders', async () => {
  const world = await stage();
  const users = ['1', '2', '3', '4'];
  const pairs = users.flatMap((one) => users.filter((other) => other !== one).map((other) => [one, other]));
  await endAtOnce(world, pairs);

  for (const userId of users) {
    const results = await world.db.battleResult.findMany({ where: { userId } });
    const points = results.reduce((sum, { ratingChange }) => sum + ratingChange, 1000);
    expect(results).toHaveLength(6);
    expect(await pointsOf(world, { id: userId })).toBe(points);
    expect(await world.db.score.findMany({ where: { userId } })).toMatchObject([{ score: points }]);
  }
});
