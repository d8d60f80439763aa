import { readdir } from 'node:fs/promises';
import { expect, it, vi } from 'vitest';
import { backUpDaily } from '../../src/cli/daily-backups.ts';
import { emptyStore, scratchFolder } from '../support/database.ts';

it.each([
  ['is no error while the bot stops', AbortSignal.abort(), 0],
  ['is an error at any other time', new AbortController().signal, 1],
])('a database that closes under the daily backup %s', async (_, stopping, errors) => {
  const store = await emptyStore();
  await store.db.trainer.create({ data: { userId: '1' } });
  const withSession = vi.fn().mockImplementationOnce(store.withSession).mockRejectedValue(new Error('Closed'));
  const log = { info: vi.fn(), error: vi.fn() };
  const backupDir = await scratchFolder();

  await backUpDaily({ ...store, withSession }, { dataDir: 'unused', backupDir }, log, stopping).stop();

  expect(withSession.mock.calls.length).toBeGreaterThan(1);
  expect(log.error).toHaveBeenCalledTimes(errors);
  expect(await readdir(backupDir)).toEqual([]);
});
