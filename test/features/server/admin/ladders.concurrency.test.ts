import { describe, expect, it } from 'vitest';
import { begunBattle, winByForfeit } from '../../../../harness/games/classic.ts';
import { findWrongRatings } from '../../../../harness/ratings.ts';
import { decide, modelBattle, pointsOf } from '../../../support/ladder.ts';
import { deleteData } from '../../../support/personal-data.ts';
import { askToVoid, closeSeason, stageAdmin, voidBattle } from './stage-admin.ts';

describe('/admin void', () => {
  it('takes back both changes once, and leaves what later battles gave', async () => {
    const world = await stageAdmin();
    const { ash, misty, brock, oak, db, clock } = world;
    await winByForfeit(ash, misty);
    clock.time += 1000;
    await winByForfeit(brock, ash);
    const before = await pointsOf(world, ash);

    const question = await askToVoid(oak, /^Ash \(\+53\) beat Misty \(−53\)$/);
    expect(await pointsOf(world, ash)).toBe(before);
    const stale = question.copy();
    await oak.clickMany(question, 'Void it', 3);
    await oak.click(stale, 'Void it');
    expect(question.text).toContain(`Voided: <@${ash.id}> (+53) beat <@${misty.id}> (−53)`);
    expect([await pointsOf(world, ash), await pointsOf(world, misty)]).toEqual([before - 53, undefined]);
    expect((await ash.command('leaderboard')).text).toContain(`**#2** of 2 · ${before - 53}`);
    expect((await ash.command('profile show')).text).toContain('Beat **Misty** (voided)');
    expect((await oak.click(question, 'Void another')).message.selects[0].options).toHaveLength(1);
    expect(await findWrongRatings(db)).toEqual([]);
  });

  it('frees the two to play for those points again', async () => {
    const world = await stageAdmin();
    await winByForfeit(world.ash, world.misty);
    await voidBattle(world.oak, /Ash/);
    expect((await winByForfeit(world.ash, world.misty)).text).toContain('rating **1053** (+53)');
  });

  it("lists a page at a time or one member's, and only this server's rated battles", async () => {
    const world = await stageAdmin();
    const { ash, misty, oak, discord } = world;
    expect((await oak.command('admin void')).text).toContain('no rated battle');
    const model = await modelBattle(world);
    await decide(world, model, [ash.id, misty.id]);
    for (let pair = 0; pair < 25; pair++) await decide(world, model, [`1${pair}`, `2${pair}`]);

    const { message } = await oak.command('admin void');
    expect(message.selects[0].options).toHaveLength(25);
    const [oldest] = (await oak.click(message, /Next/)).message.selects[0].options;
    expect((await oak.command('admin void', { member: misty })).message.selects[0].options).toEqual([oldest]);

    const stranger = discord.member('Elm', discord.addServer().channel, { permissions: ['ManageGuild'] });
    const { message: theirs } = await stranger.command('admin void');
    expect((await stranger.forge(theirs, `1:admin::0:void.${oldest.value}`)).text).toContain('not on record here');
  });

  it('works when the other player has deleted their data, and brings none of it back', async () => {
    const { ash, misty, oak, db } = await stageAdmin();
    await winByForfeit(ash, misty);
    await deleteData(ash);
    expect((await voidBattle(oak, /Misty \(−53\) lost to a former trainer/)).text).toContain('Voided');
    expect([await db.rating.count(), await db.score.count()]).toEqual([0, 0]);
  });
});

describe('/admin season', () => {
  it('asks first, closes one season however often it is pressed, and keeps its tables', async () => {
    const world = await stageAdmin();
    const { ash, misty, oak, db } = world;
    expect((await oak.command('admin season')).text).toContain('nothing to close');
    await winByForfeit(ash, misty);
    await oak.click((await oak.command('admin season')).message, 'Cancel');
    expect(await db.season.count()).toBe(0);

    const { message: question } = await oak.command('admin season');
    const stale = question.copy();
    await oak.clickMany(question, 'Close season 1', 3);
    expect((await winByForfeit(misty, ash)).text, 'the limits on one opponent start afresh').toContain(
      '**1053** (+53)',
    );
    await oak.click(stale, 'Close season 1');
    expect([question.text, await db.season.count()]).toEqual([expect.stringContaining('Season 1 is closed'), 1]);
    expect((await oak.forge(question, '1:admin::7:close-season')).text).toContain('is in season 2');

    const { message: board } = await ash.command('leaderboard');
    expect(board.text).toMatch(/Season 2[^]*🥇 Misty · 1053/);
    await ash.select(board, ['1'], { menu: /Season/ });
    expect(board.text).toMatch(/Season 1, final table[^]*🥇 Ash · 1053/);
    expect((await ash.select(board, ['ou'], { menu: board.selects[0] })).text).toContain('that season');
    expect((await ash.command('leaderboard', { season: 1 })).text).toContain('🥇 Ash');
    expect((await ash.command('leaderboard', { season: 3 })).text).toContain('is in season 2');
    expect((await ash.command('leaderboard', { board: 'safari', season: 1 })).text).toContain(
      'Only ratings have seasons',
    );

    await deleteData(ash);
    expect((await misty.command('leaderboard', { season: 1 })).text).not.toContain(ash.id);
  });

  it("counts a battle under way in the new season, voids none of the old one's, and leaves other boards and servers", async () => {
    const world = await stageAdmin();
    const { ash, misty, oak, db, discord } = world;
    const far = discord.addServer().channel;
    await winByForfeit(ash.in(far), misty.in(far));
    await db.score.create({
      data: { guildId: discord.server.id, board: 'safari', userId: ash.id, score: 3, reachedAt: new Date(0) },
    });
    await winByForfeit(ash, misty);
    const question = await askToVoid(oak, /Ash/);
    await begunBattle(ash, misty);
    await closeSeason(oak);

    expect((await misty.command('battle forfeit')).text).toContain('**1053** (+53)');
    expect((await oak.click(question, 'Void it')).text).toContain('season 1, which is closed');
    const scores = await db.score.findMany({ where: { userId: ash.id } });
    expect(scores.map(({ board, score }) => `${board} ${score}`).sort()).toEqual([
      'classic 1053',
      'classic 1053',
      'classic@1 1053',
      'safari 3',
    ]);
  });
});

it('keeps every rating equal to its battles when they end during a void and the close of a season', async () => {
  const world = await stageAdmin();
  const { oak, db } = world;
  const model = await modelBattle(world);
  const play = () => Array.from({ length: 8 }, (_, turn) => decide(world, model, [`${turn % 3}`, `${(turn + 1) % 3}`]));
  await Promise.all(play());
  const { message } = await oak.command('admin void');
  await oak.select(message, [message.selects[0].options[0].value]);
  await Promise.all([oak.clickMany(message, 'Void it', 2), ...play()]);
  const { message: question } = await oak.command('admin season');
  await Promise.all([oak.clickMany(question, 'Close season 1', 2), ...play()]);
  await Promise.all(play());
  expect([await findWrongRatings(db), await db.battleResult.count({ where: { isVoid: true } })]).toEqual([[], 2]);

  await db.rating.updateMany({ where: { userId: '0' }, data: { points: { increment: 1 } } });
  await db.score.updateMany({ where: { userId: '1', board: 'classic@1' }, data: { score: { increment: 1 } } });
  expect(await findWrongRatings(db)).toHaveLength(2);
});
