import { expect, it } from 'vitest';
import { openCard } from '../../../../harness/games/daily.ts';
import { dailyStage } from './stage-daily.ts';

it('gives members who start at once one battle, and each one try and one result, however often they tap', async () => {
  const { ash, misty, brock, db } = await dailyStage();
  await Promise.all(
    [ash, misty, brock].map(async (member) => {
      const screen = await openCard(member);
      for (const label of ['Fight', 'Swift', 'Swift', 'Swift']) await member.clickMany(screen, label, 4);
      expect(screen.text, 'the last of the answers is still the result').toContain('200 points');
      await member.clickMany(screen, 'Practice', 4);
      expect(screen.text).toContain('Practice, not scored');
    }),
  );
  expect([await db.dailyBattle.count(), await db.match.count()]).toEqual([1, 6]);
  expect(await db.dailyTry.findMany()).toMatchObject(Array(3).fill({ score: 200, turns: 3, streak: 1 }));
});
