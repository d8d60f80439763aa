import fs from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { clusterIn } from '../../src/store/cluster.ts';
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

/** A checkpoint that makes a file of the log obsolete, stopped in its first sync on another thread. */
async function pausedInCheckpoint() {
  const { location, store, commit } = await watched();
  const cluster = clusterIn(location.dataDir);
  const [{ log }] = await store.db.$queryRaw`SELECT pg_walfile_name(pg_switch_wal() - 1) AS log`;
  await commit();
  const state = () => ({
    control: fs.readFileSync(join(cluster, 'global/pg_control'), 'hex'),
    hasOldLog: fs.existsSync(join(cluster, 'pg_wal', log)),
  });
  const before = state();
  expect(before.hasOldLog).toBe(true);

  const handle = await open('package.json');
  await handle.close();
  let resume;
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync');
  sync.mockReturnValueOnce(new Promise((resolve) => (resume = resolve)));
  const checkpoint = store.checkpoint();
  await vi.waitFor(() => expect(sync).toHaveBeenCalled(), 60_000);
  return { store, commit, state, before, checkpoint, resume };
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
    const laterFlushes = [];
    background.mockImplementationOnce((descriptor, done) => {
      void commit().then(() => {
        events.push('later commit');
        laterFlushes.push(store.groupCommit.flush());
        fdatasync(descriptor, (error) => {
          events.push('synced');
          done(error);
        });
      });
    });

    await store.db.$transaction((tx) => tx.$executeRaw`INSERT INTO notes VALUES ('note')`);
    await Promise.all([1, 2, 3].map(() => store.groupCommit.flush().then(() => events.push('flushed'))));
    expect(events).toEqual(['later commit', 'synced', 'flushed', 'flushed', 'flushed']);
    await Promise.all(laterFlushes);
    expect(background, 'the later commit gets a sync of its own').toHaveBeenCalledTimes(2);
    expect(blocking).not.toHaveBeenCalled();
  });

  it("are done at once if a table's page is written while one is in the background", async () => {
    const { store, blocking, background, fdatasync, commit } = await watched();
    await store.groupCommit.start();
    let logWasSyncedFirst;
    background.mockImplementationOnce((descriptor, done) => {
      void store
        .withSession((session) => session.exec('CHECKPOINT'))
        .then(() => {
          logWasSyncedFirst = blocking.mock.calls[0][0] === descriptor;
          fdatasync(descriptor, done);
        });
    });
    await commit();
    await store.groupCommit.flush();
    expect(logWasSyncedFirst).toBe(true);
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

  it("let queries go on during a checkpoint, which takes effect once its tables' files are synced", async () => {
    const { store, commit, state, before, checkpoint, resume } = await pausedInCheckpoint();
    await commit();
    expect(state()).toEqual(before);

    resume();
    await checkpoint;
    expect(state()).toEqual({ control: expect.not.stringContaining(before.control), hasOldLog: false });
    expect(store.halted.aborted).toBe(false);
  });

  it('finish a checkpoint before the next takes effect, and never put the earlier one back', async () => {
    const { store, state, checkpoint, resume } = await pausedInCheckpoint();
    await store.withSession((session) => session.exec('CHECKPOINT'));
    const latest = state();
    expect(latest.hasOldLog).toBe(false);

    resume();
    await checkpoint;
    expect(state()).toEqual(latest);
  });
});
