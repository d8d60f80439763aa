import { expect, it } from 'vitest';
import { rowReader } from '../../src/host/match/rows.ts';
import { emptyStore } from '../support/database.ts';

it('answers reads of one moment from one statement, each with a row of its own, whatever else is asked for', async () => {
  const { db } = await emptyStore();
  const createdAt = new Date('2026-01-05T12:00:00.123Z');
  const match = { game: 'classic', guildId: '1', channelId: '2', format: 1, snapshot: {}, createdAt };
  await db.match.createMany({ data: ['a', 'b'].map((id) => ({ ...match, id })) });
  let statements = 0;
  const read = rowReader({ $queryRawUnsafe: (...query) => (statements++, db.$queryRawUnsafe(...query)) }, 'id');

  const rows = await Promise.all(['b', 'gone', '\u0000', '\ud800', '"]\\', 'a', 'b'].map(read));
  expect(rows.map((row) => row?.id ?? '-').join('')).toBe('b----ab');
  expect(rows[0]).toMatchObject({ createdAt, endedAt: null });
  expect(rows[0].snapshot).not.toBe(rows[6].snapshot);
  expect(statements).toBe(1);

  await db.match.update({ where: { id: 'a' }, data: { revision: 7 } });
  expect((await read('a')).revision).toBe(7);
});
