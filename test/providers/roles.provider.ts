import { describe, expect, it, onTestFinished } from 'vitest';
import { battleComputer, playToEnd } from '../../harness/games/classic.ts';
import { withClient } from '../../harness/postgres.ts';
import { backUp } from '../../src/store/admin.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { connectStore, openStore } from '../../src/store/open-store.ts';
import { scratchFolder } from '../support/database.ts';
import { expectAllToWork, expectRefusal, newAccount, schemasWithTables, sql, useCluster } from './provider.ts';

const cluster = useCluster();

async function open(databaseUrl, warn) {
  const store = await openStore({ databaseUrl, warn });
  onTestFinished(() => store.close());
  return store;
}

describe('a role that is no superuser', () => {
  it("works in its own schema, beside another program's migrations in public", async () => {
    const account = await newAccount(cluster, { isOwner: false });
    await sql(
      account.admin,
      `CREATE SCHEMA AUTHORIZATION ${account.name};
       CREATE TABLE _prisma_migrations AS SELECT 'theirs' AS migration_name, '' AS checksum, now() AS finished_at;
       GRANT SELECT ON _prisma_migrations TO PUBLIC`,
    );
    await expectAllToWork(account.url);
    expect(await schemasWithTables(account)).toEqual([account.name]);
  });

  it('works with ?schema= and a name that needs every kind of quoting', async () => {
    const [account, name] = [await newAccount(cluster), `Ash's "games", $1.é\\ ?`];
    expect(await expectAllToWork(`${account.url}?schema=${encodeURIComponent(name)}`)).toContain(name);
    expect(await schemasWithTables(account)).toEqual([name]);
  });

  it.each(['role', 'URL'])('follows a search_path that is set in the %s', async (place) => {
    const account = await newAccount(cluster, { isOwner: false });
    await sql(account.admin, `CREATE SCHEMA bot AUTHORIZATION ${account.name}`);
    if (place === 'role') await sql(account.admin, `ALTER ROLE ${account.name} SET search_path = bot`);
    const { db } = await open(place === 'role' ? account.url : `${account.url}?options=-c%20search_path%3Dbot`);
    await db.trainer.create({ data: { userId: '1' } });
    expect(await db.$queryRaw`SELECT "userId" FROM "Trainer"`).toEqual([{ userId: '1' }]);
    expect(await schemasWithTables(account)).toEqual(['bot']);
  });

  it('finds tables that are in public in spite of ?schema=, and says so', async () => {
    const account = await newAccount(cluster);
    await (await open(account.url)).db.trainer.create({ data: { userId: '1' } });
    await sql(account.url, `CREATE SCHEMA games; CREATE SCHEMA ${account.name}`);
    const warnings = [];
    const { db } = await open(`${account.url}?schema=games`, (message) => warnings.push(message));

    expect([await db.trainer.count(), await schemasWithTables(account)]).toEqual([1, ['public']]);
    expect(warnings).toEqual([expect.stringMatching(/in the schema public.*Remove schema=games/)]);
  });

  it('restores into one schema while a bot uses another', async () => {
    const [{ url }, dataDir] = [await newAccount(cluster), await scratchFolder()];
    await (await open(`${url}?schema=live`)).db.trainer.create({ data: { userId: '1' } });
    await backUp({ dataDir, databaseUrl: `${url}?schema=live` }, `${dataDir}/saved.gz`);
    await restore({ dataDir, databaseUrl: `${url}?schema=copy` }, `${dataDir}/saved.gz`);
    expect(await sql(url, 'SELECT "userId" FROM copy."Trainer"')).toEqual([{ userId: '1' }]);
  });

  it('is refused if it may create tables nowhere', async () => {
    const { url, admin } = await newAccount(cluster, { isOwner: false });
    await sql(admin, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    await expectRefusal(url, /permission denied for schema public.*owner of the database.*schema=NAME/);
    await expect(openStore({ databaseUrl: `${url}?schema=games` })).rejects.toThrow(/permission denied.*schema=NAME/);
  });
});

describe('a connection limit', () => {
  it('of 3 loses no click of 16 members, and leaves room for doctor and backup', async () => {
    const { url } = await newAccount(cluster, { role: 'CONNECTION LIMIT 3' });
    const report = await expectAllToWork(url, async ({ discord, run, file }) => {
      const play = async (_, index) => {
        const member = discord.member(`Member ${index}`, discord.server.addChannel(`channel-${index}`));
        const board = await battleComputer(member);
        await playToEnd(board, [member]);
        return board.text;
      };
      const backup = run('backup', `${file}.2`).finished();
      expect(await Promise.all(Array.from({ length: 16 }, play))).toEqual(
        Array(16).fill(expect.stringContaining('wins!')),
      );
      await backup;
    });
    expect(report).toContain('up to 2 connections');
  });

  it('makes queries queue when another program has taken connections, down to the last one', async () => {
    const { url } = await newAccount(cluster, { role: 'CONNECTION LIMIT 3' });
    const { db } = await open(`${url}?connection_limit=3`);
    const slowly = (_, n) => db.$transaction((tx) => tx.$queryRaw`SELECT ${n}::int AS n FROM pg_sleep(0.02)`);
    const rows = await withClient(url, () => withClient(url, () => Promise.all(Array.from({ length: 16 }, slowly))));
    expect(rows.flat()).toEqual(Array.from({ length: 16 }, (_, n) => ({ n })));
  });

  it('of 1 runs a bot, while a second process says that it waits, and then why it gives up', async () => {
    const { url } = await newAccount(cluster, { role: 'CONNECTION LIMIT 1' });
    const store = await open(url);
    const warnings = [];
    await store.withSession(() =>
      expect(
        connectStore({ databaseUrl: `${url}?pool_timeout=4`, warn: (message) => warnings.push(message) }),
      ).rejects.toThrow(/too many connections for role.*raise the server's limit/),
    );
    expect(warnings).toEqual([expect.stringMatching(/^Waiting up to 4 s for a database connection/)]);
  });

  it('in the URL sizes the pool', async () => {
    const { db } = await open(`${(await newAccount(cluster)).url}?connection_limit=2`);
    const ask = () => db.$queryRaw`SELECT pg_backend_pid() AS pid FROM pg_sleep(0.05)`;
    const rows = await Promise.all(Array.from({ length: 8 }, ask));
    expect(new Set(rows.flat().map(({ pid }) => pid)).size).toBe(2);
  });
});

it('refuses a LATIN1 database, which can still be backed up, and dates that are not ISO', async () => {
  const latin = await newAccount(cluster, { database: "ENCODING 'LATIN1' TEMPLATE template0" });
  await expectRefusal(latin.url, /encoding is LATIN1.*ENCODING 'UTF8'/);
  const dataDir = await scratchFolder();
  expect(await backUp({ dataDir, databaseUrl: latin.url }, `${dataDir}/saved.gz`)).toMatchObject({ rows: 0 });

  const { url } = await newAccount(cluster);
  await sql(url, 'ALTER ROLE CURRENT_USER SET DateStyle = German');
  await expect(openStore({ databaseUrl: url })).rejects.toThrow(/style German.*DateStyle = ISO/);
});
