import { cp, mkdtemp, open, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { backUp, readStoreStatus } from '../../src/store/admin.ts';
import { saveAutomaticBackup } from '../../src/store/backup/automatic.ts';
import { automaticBackups } from '../../src/store/backup/directory.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { clusterIn } from '../../src/store/cluster.ts';
import { withRecoveryHint } from '../../src/store/damage.ts';
import { connectStore, openStore } from '../../src/store/open-store.ts';
import { onServer, scratchFolder } from '../support/database.ts';

const FIX = /can't be read.*tallgrass restore --force/;
const PAGE = 8192;

async function junk(file, page = 0) {
  const handle = await open(file, 'r+');
  await handle.write(Buffer.alloc(PAGE, 7), 0, PAGE, page * PAGE).finally(() => handle.close());
}

let template;
let files;

/** A closed database with a live match of every game, and where the file of this table or index is. */
async function playedOn(relation = 'Match') {
  const dataDir = await scratchFolder();
  await cp(template, dataDir, { recursive: true });
  return { location: { dataDir }, file: join(clusterIn(dataDir), files.find(({ name }) => name === relation).file) };
}

describe.skipIf(onServer)('a damaged embedded database', () => {
  beforeAll(async () => {
    template = await mkdtemp(join(tmpdir(), 'tallgrass-'));
    await restore({ dataDir: template }, 'test/fixtures/format-1.jsonl.gz', {});
    const store = await connectStore({ dataDir: template });
    files = await store.db.$queryRaw`SELECT relname::text AS name, pg_relation_filepath(oid) AS file FROM pg_class`;
    await store.close();
    return () => rm(template, { recursive: true });
  }, 120_000);

  it.each([
    ['an emptied table', 'backup', 'Team', truncate],
    ['a missing table', 'backup', 'Match', rm],
    ['junk in an index', 'doctor', 'Match_pkey', junk],
  ])('with %s is reported at the start, and by %s', async (_, command, relation, damage) => {
    const { location, file } = await playedOn(relation);
    await damage(file);

    await expect(openStore(location)).rejects.toThrow(FIX);
    const store = await connectStore(location);
    const running =
      command === 'doctor' ? readStoreStatus(location) : backUp(location, join(location.dataDir, 'saved.gz'));
    await expect(running).rejects.toThrow(FIX);
    await store.close();
  });

  it('gets no backup if it has lost rows that others refer to, since that could not be restored', async () => {
    const { location } = await playedOn();
    const store = await openStore(location);
    await store.withSession((session) =>
      session.exec(
        `BEGIN; SET LOCAL session_replication_role = replica; DELETE FROM "Match" WHERE game = 'safari'; COMMIT`,
      ),
    );
    await expect(saveAutomaticBackup(store, location, 'daily')).rejects.toThrow('"Match" has lost rows that');
    await store.close();
    expect(await automaticBackups(location)).toEqual([]);
  });

  it('tells doctor of damage that only a click has met', async () => {
    const { location, file } = await playedOn('Seat_userId_idx');
    await junk(file, 1);
    const store = await openStore(location);
    await readStoreStatus(location);

    const error = await store.db.seat.findFirst({ where: { userId: '1' } }).catch((thrown) => thrown);
    expect((await withRecoveryHint(error, location)).message).toMatch(FIX);
    await expect(readStoreStatus(location)).rejects.toThrow(FIX);
    await store.close();
  });
});
