import { expect, it } from 'vitest';
import { battleComputer, takeTurn } from '../../harness/games/classic.ts';
import { MINUTE, stage } from '../support/stage.ts';

const DAY = 24 * 60 * MINUTE;

it('prunes a match 30 days after it ends, and never a live one', async () => {
  const { ash, db, restart } = await stage();
  await takeTurn(ash, await battleComputer(ash));
  const { message: finished } = await ash.command('battle forfeit');
  await battleComputer(ash);

  await restart({ downMs: 30 * DAY });
  expect(await db.match.count()).toBe(2);
  await restart({ downMs: MINUTE });
  expect(await db.match.findMany({ select: { endedAt: true } })).toEqual([{ endedAt: null }]);
  expect([await db.seat.count(), await db.matchLog.count()]).toEqual([2, 3]);
  expect((await ash.click(finished, 'Rematch')).text).toContain('no longer on record');
});
