import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connectStore } from '../../src/store/open-store.ts';
import { newLocation, onServer } from '../support/database.ts';

/** A new database, with spies on the syncs that block the thread and on those that don't. */
async function watched() {
  const location = await newLocation();
  const store = await connectStore(location);
  await store.withSession((session) => session.exec('CREATE TABLE notes (text text)'));
  const { fdatasync } = fs;
  const [blocking, background] = [vi.spyOn(fs, 'fsyncSync'), vi.spyOn(fs, 'fdatasync')];
  onTestFinished(async () => {
    vi.restoreAllMocks();
    await store.close();
  });
  const commit = () => store.db.$executeRaw`INSERT INTO notes VALUES ('note')`;
  return { location, store, blocking, background, fdatasync, commit };
}

const diskError = () => Object.assign(new Error('EIO: i/o error'), { code: 'EIO' });

describe.skipIf(onServer)("the embedded database's syncs", () => {
  it('rest on one exact version of PGlite', async () => {
    const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
    expect(dependencies['@electric-sql/pglite']).toMatch(/^\d+\.\d+\.\d+$/);
  });

  it('come before a commit returns, and stop the database if they fail', async () => {
    const { store, blocking, commit } = await watched();
    await commit();
    expect(blocking).toHaveBeenCalledOnce();

    blocking.mockImplementationOnce(() => {
      throw diskError();
    });
    await expect(commit()).rejects.toThrow('could not fsync');
    expect(store.halted.reason.message).toContain('has stopped');
  });

  it('are shared by grouped commits, and leave the thread free', async () => {
    const { store, blocking, background, fdatasync, commit } = await watched();
    await store.groupCommit.start();
    // A failed query makes the pool replace its connection, which must not end the grouping.
    await expect(store.db.$queryRaw`SELECT 1 / 0`).rejects.toThrow('division by zero');
    const events = [];
    background.mockImplementationOnce((descriptor, done) => {
      void commit().then(() => events.push('later commit'));
      setTimeout(() => {
        events.push('synced');
        fdatasync(descriptor, done);
      }, 50);
    });

    await store.db.$transaction((tx) => tx.$executeRaw`INSERT INTO notes VALUES ('note')`);
    await Promise.all([1, 2, 3].map(() => store.groupCommit.flush().then(() => events.push('flushed'))));
    await vi.waitFor(() => expect(events).toContain('later commit'));
    expect(events.slice(0, 5)).toEqual(['synced', 'flushed', 'flushed', 'flushed', 'later commit']);
    expect(blocking).not.toHaveBeenCalled();
  });

  it('are left out when nothing was written, and stop the database if they fail in the background', async () => {
    const { store, background, commit } = await watched();
    await store.groupCommit.start();
    await store.db.$queryRaw`SELECT * FROM notes`;
    await store.groupCommit.flush();
    expect(background).not.toHaveBeenCalled();

    background.mockImplementation((_, done) => done(diskError()));
    await commit();
    await expect(store.groupCommit.flush()).rejects.toThrow('EIO');
    expect(store.halted.reason.message).toContain('has stopped (EIO');
    await expect(store.groupCommit.flush()).rejects.toThrow('aborted');
  });
});
