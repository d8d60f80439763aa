import { expect, it, onTestFinished, vi } from 'vitest';
import * as battle from '../../../../src/features/games/battle/index.ts';
import { decide, modelBattle, pointsOf } from '../../../support/ladder.ts';
import { stage } from '../../../support/stage.ts';

it('gives each format a rating, a leaderboard and a record of its own', async () => {
  const world = await stage();
  const { ash, misty } = world;
  const model = await modelBattle(world);
  await decide(world, model, [ash.id, misty.id]);
  const inOu = { ...battle.summarise(model), format: 'ou' };
  const summarise = vi.spyOn(battle, 'summarise').mockReturnValue(inOu);
  onTestFinished(() => summarise.mockRestore());
  await decide(world, model, [misty.id, ash.id]);

  const points = await Promise.all(['classic', 'ou', 'uu'].map((ladder) => pointsOf(world, ash, ladder)));
  expect(points).toEqual([1053, 947, undefined]);
  expect((await ash.command('leaderboard', { board: 'ou' })).text).toMatch(/Gen 1 OU rating[^]*#2\*\* of 2 · 947/);
  expect((await ash.command('profile show')).text).toMatch(/Gen 1 OU\nRating \*\*947\*\*\nvs members: 0 won, 1 lost/);
});
