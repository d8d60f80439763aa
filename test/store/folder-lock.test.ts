import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lockFolder } from '../../src/store/folder-lock.ts';
import { scratchFolder } from '../support/database.ts';

// That a killed process leaves no lock stuck is shown by test/cli/kill.concurrency.test.ts.
describe('the folder lock', () => {
  it.each([
    ['short', 'data'],
    ['longer than a socket allows', 'deep'.repeat(40)],
  ])('has one holder at a time, on a path that is %s', async (_, name) => {
    const folder = join(await scratchFolder(), name);
    await mkdir(folder);
    const lock = await lockFolder(folder);
    expect(await lockFolder(folder)).toBeUndefined();

    await lock.release();
    await (await lockFolder(folder)).release();
    expect(await readdir(folder)).toEqual([]);
  });

  it('goes to exactly one of several that start together', async () => {
    const folder = await scratchFolder();
    const locks = (await Promise.all(Array.from({ length: 3 }, () => lockFolder(folder)))).filter(Boolean);
    await Promise.all(locks.map((lock) => lock.release()));
    expect(locks).toHaveLength(1);
  });
});
