import { createHash } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { migrate, shippedMigrations } from '../../src/store/migrations.ts';
import { connectStore } from '../../src/store/open-store.ts';
import { emptyStore, newLocation } from '../support/database.ts';

const names = shippedMigrations().map(({ name }) => name);
const history = (store) =>
  store.withSession((session) =>
    session.query('SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1'),
  );

describe('migrations', () => {
  it('are each applied once by four racing runners, with the checksums that Prisma expects', async () => {
    const store = await connectStore(await newLocation());
    onTestFinished(() => store.close());
    const applied = await Promise.all(
      Array.from({ length: 4 }, () => store.withSession((session) => migrate(session))),
    );

    expect(applied.flat().sort()).toEqual(names);
    expect(await history(store)).toEqual(
      shippedMigrations().map(({ name, sql }) => ({ name, checksum: createHash('sha256').update(sql).digest('hex') })),
    );
  });

  it('leave nothing behind when one fails half-way', async () => {
    const store = await emptyStore();
    const broken = { name: '99990101000000_broken', sql: 'CREATE TABLE half (id int); SELECT nonsense;' };
    await expect(store.withSession((session) => migrate(session, [...shippedMigrations(), broken]))).rejects.toThrow(
      'failed and was undone',
    );

    expect(await store.withSession((session) => session.query(`SELECT to_regclass('half') AS half`))).toEqual([
      { half: null },
    ]);
    expect((await history(store)).map(({ name }) => name)).toEqual(names);
  });

  it('refuse a database from a newer release, and one whose history was edited', async () => {
    const store = await emptyStore();
    const edited = shippedMigrations().map(({ name, sql }) => ({ name, sql: `${sql}-- edited` }));
    await expect(store.withSession((session) => migrate(session, shippedMigrations().slice(0, -1)))).rejects.toThrow(
      'from a newer Tallgrass',
    );
    await expect(store.withSession((session) => migrate(session, edited))).rejects.toThrow(
      'has changed since it was applied',
    );
  });
});
