import { spawnSync } from 'node:child_process';
import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { clusterIn } from '../../src/store/cluster.ts';
import { connectStore, openStore } from '../../src/store/open-store.ts';
import { emptyStore, newLocation, onServer } from '../support/database.ts';

describe.skipIf(onServer)('the embedded database', () => {
  it('stops when it cannot write its log, and opens again with all that it had saved', async () => {
    const location = await newLocation();
    const store = await openStore(location);
    const save = (userId) => store.db.trainer.create({ data: { userId } });
    await save('saved');
    // A folder in the place of the log's next file fails the write, as a full disk would.
    const [{ next }] = await store.db.$queryRaw`SELECT pg_walfile_name(pg_switch_wal() + 1024 * 1024) AS next`;
    const obstacle = join(clusterIn(location.dataDir), 'pg_wal', next);
    await rm(obstacle, { force: true });
    await mkdir(obstacle);

    await expect(save('failed')).rejects.toThrow(next);
    expect(store.halted.reason.message).toMatch(/has stopped \(could not open file.*Free some disk space/);
    await rmdir(obstacle);
    await expect(save('too late')).rejects.toThrow('aborted');
    await store.close();

    const reopened = await openStore(location);
    onTestFinished(() => reopened.close());
    expect((await reopened.db.trainer.findMany()).map(({ userId }) => userId)).toEqual(['saved']);
  });

  it('ends the process, in one line, when a query overruns its limit, and loses nothing', async () => {
    const location = await newLocation();
    await (await openStore(location)).close();
    const script = `
      import { clusterIn, startCluster } from './dist/store/cluster.js';
      import { storeOn } from './dist/store/pglite-store.js';
      const { db } = storeOn(await startCluster(clusterIn(process.argv[1])), 3000);
      await db.trainer.create({ data: { userId: 'saved' } });
      await db.$executeRawUnsafe('DO $$ BEGIN LOOP END LOOP; END $$');`;
    const { stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script, location.dataDir], {
      timeout: 60_000,
    });
    expect(String(stderr)).toMatch(/^error: A query on the embedded database ran for over 3 s.*Start it again.*\n$/);

    const reopened = await openStore(location);
    onTestFinished(() => reopened.close());
    expect(await reopened.db.trainer.findMany()).toMatchObject([{ userId: 'saved' }]);
  });

  it("opens after a power cut that left Postgres's lock file empty", async () => {
    const location = await newLocation();
    await writeFile(join(clusterIn(location.dataDir), 'postmaster.pid'), '');
    const store = await connectStore(location);
    onTestFinished(() => store.close());
    expect(await store.db.$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
  });

  it('takes no notice of the variables that are set for a Postgres server', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const variables = { PGUSER: 'ash', PGSSLMODE: 'require', PGSSLNEGOTIATION: 'direct', PGREPLICATION: 'true' };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    const store = await openStore(await newLocation());
    onTestFinished(() => store.close());
    expect(await store.db.trainer.count()).toBe(0);
  });

  it('finds a match by its index, though the table was empty when it was last analysed', async () => {
    const store = await emptyStore();
    await store.withSession((session) => session.exec('VACUUM ANALYZE "Match"'));
    const [plan] = await store.db.$queryRaw`EXPLAIN SELECT * FROM "Match" WHERE id = 'any'`;
    expect(plan['QUERY PLAN']).toContain('Index Scan');
  });
});
