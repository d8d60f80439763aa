import { describe, expect, it, onTestFinished } from 'vitest';
import { withClient } from '../../harness/postgres.ts';
import { startPooler } from '../../harness/providers.ts';
import { MIGRATION_LOCK, withMigrationLock } from '../../src/store/migration-lock.ts';
import { openStore } from '../../src/store/open-store.ts';
import { expectAllToWork, expectRefusal, newAccount, schemasWithTables, sql, useCluster } from './provider.ts';

const cluster = useCluster();

async function pooled(mode) {
  const account = await newAccount(cluster);
  const pooler = await startPooler(cluster, account.url, mode);
  onTestFinished(() => pooler.stop());
  return { ...account, url: pooler.url };
}

describe('PgBouncer in transaction mode', () => {
  it('works from the first migration on, leaves no lock, and does not hide a running bot from restore', async () => {
    const { url, admin } = await pooled();
    const report = await expectAllToWork(url, async ({ run, file }) => {
      expect((await run('restore', '--force', file).exited).stderr).toContain('Stop it first');
    });
    expect(report).toContain('through a pooler');
    expect(await sql(admin, `SELECT pid FROM pg_locks WHERE locktype = 'advisory'`)).toEqual([]);
  });

  it("works with ?schema=, and leaves no setting or statement on the pooler's connections", async () => {
    const account = await pooled();
    await expectAllToWork(`${account.url}?schema=games`);
    expect(await schemasWithTables(account)).toEqual(['games']);
    for (let turn = 0; turn < 6; turn++) {
      expect(await sql(account.url, 'SELECT current_schema(), count(*)::int FROM pg_prepared_statements')).toEqual([
        { current_schema: 'public', count: 0 },
      ]);
    }
  });

  it('gives a connection back, rolled back, after a query has failed', async () => {
    const store = await openStore({ databaseUrl: `${(await pooled()).url}?schema=games&connection_limit=1` });
    onTestFinished(() => store.close());
    const create = () => store.db.trainer.create({ data: { userId: '1' } });
    await create();
    await expect(create()).rejects.toThrow('Unique constraint');
    expect(await store.db.$queryRaw`SELECT "userId" FROM "Trainer"`).toEqual([{ userId: '1' }]);
  });

  it('refuses statement mode, and an option that it does not pass on', async () => {
    const { url } = await pooled('statement');
    await expectRefusal(url, /statement pooling.*pool_mode to transaction/);
    await expectRefusal(`${url}?options=-c%20search_path%3Dgames`, /options.*schema=NAME/);
  });
});

it('says that it is waiting for a lock that was left behind, then gives up and names its holder', async () => {
  const { url } = await newAccount(cluster);
  await (await openStore({ databaseUrl: url })).close();
  await withClient(url, async (earlierBackup) => {
    await earlierBackup.query(`SELECT pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    const warnings = [];
    const store = await openStore({ databaseUrl: url, warn: (message) => warnings.push(message) });
    onTestFinished(() => store.close());

    await expect(
      store.withSession((session) => withMigrationLock(session, async () => {}, { longestWaitMs: 3000 })),
    ).rejects.toThrow(`pg_terminate_backend(${earlierBackup.processID})`);
    expect(warnings).toEqual([expect.stringMatching(/^Waiting up to 3 s for another migration/)]);
  });
});
