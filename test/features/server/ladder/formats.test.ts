import { expect, it } from 'vitest';
import { decide, modelBattle, pointsOf } from '../../../support/ladder.ts';
import { stage } from '../../../support/stage.ts';

it('gives each format a rating, a leaderboard and a record of its own', async () => {
  const world = await stage();
  const { ash, misty } = world;
  const model = await modelBattle(world);
  await decide(world, model, [ash.id, misty.id]);
  const channel = world.discord.server.addChannel('ou');
  const { message: challenge } = await ash.in(channel).command('battle start', { opponent: misty, format: 'ou' });
  await misty.select((await misty.click(challenge, 'Accept')).message, [/sample/]);
  const { id } = await world.db.match.findFirstOrThrow({ where: { game: 'gen1' } });
  await decide(world, await world.bot.host.matches.load(id), [misty.id, ash.id]);

  const points = await Promise.all(['classic', 'ou', 'uu'].map((ladder) => pointsOf(world, ash, ladder)));
  expect(points).toEqual([1053, 947, undefined]);
  expect((await ash.command('leaderboard', { board: 'ou' })).text).toMatch(/Gen 1 OU rating[^]*#2\*\* of 2 · 947/);
  expect((await ash.command('profile show')).text).toMatch(/Gen 1 OU\nRating \*\*947\*\*\nvs members: 0 won, 1 lost/);
});
