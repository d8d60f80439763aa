import { expect, test } from 'vitest';
import { beginTry, playTry } from '../../harness/games/daily.ts';
import { findDoubled } from '../../scripts/fault-run/audit.ts';
import { dailyStage } from '../features/games/daily/stage-daily.ts';

test('the audit passes daily battles, and finds a wrong score, a second scored try and changed teams', async () => {
  const { ash, misty, db } = await dailyStage();
  await ash.click(await playTry(ash), 'Practice');
  await beginTry(misty);
  expect(await findDoubled(db)).toEqual([]);

  const count = async (words) => (await findDoubled(db)).filter((fault) => fault.includes(words)).length;
  await db.dailyTry.updateMany({ where: { userId: ash.id }, data: { score: 50 } });
  expect(await count('do not agree')).toBe(1);
  await db.$executeRaw`UPDATE "Match" SET snapshot = jsonb_set(snapshot::jsonb, '{isPractice}', 'false')::json`;
  expect(await count('do not agree')).toBe(2);
  await db.$executeRaw`UPDATE "DailyBattle" SET deal = jsonb_set(deal::jsonb, '{teams,1,0,level}', '3')::json`;
  expect(await count('teams of its day')).toBe(3);
});
