import { existsSync } from 'node:fs';
import { appendFile, copyFile, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../../harness/clock.ts';
import { castOf, SERVER_ID } from '../../../harness/fixture-server.ts';
import { open } from '../../../harness/games/plants.ts';
import { automaticBackupPath } from '../../../src/store/backup/directory.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { holdsData } from '../../../src/store/backup/tables.ts';
import { catchUpWithRecord, pendingErasures } from '../../../src/store/erasures/carry.ts';
import { departedServers } from '../../../src/store/erasures/departed.ts';
import { deleteOldCopies } from '../../../src/store/erasures/old-copies.ts';
import {
  addToRecords,
  newErasure,
  readRecords,
  RECORD_NAME,
  recordFolders,
} from '../../../src/store/erasures/record.ts';
import { shippedMigrations } from '../../../src/store/migrations.ts';
import { openStore } from '../../../src/store/open-store.ts';
import { backUpStore } from '../../support/backups.ts';
import { emptyStore, newLocation, onServer, scratchFolder } from '../../support/database.ts';
import { columnsMatching, deleteData, newPlayer, playEverything, tracesOf } from '../../support/personal-data.ts';
import { stage } from '../../support/stage.ts';

const emptyLocation = async () => (onServer ? newLocation() : { dataDir: await scratchFolder() });

/** A bot that keeps its record in the folders of an empty place, which can then be restored to. */
async function recordingStage() {
  const [world, location] = [await stage(), await emptyLocation()];
  await world.restart({ recordFolders: recordFolders(location) });
  return { world, location };
}

/** Starts the bot on what `restore` left, as after a command that was killed before it could erase anyone. */
async function startOn(world, location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  await world.restart({ db: store.db });
  return store;
}

describe('a restore', () => {
  it('onto an empty database keeps a deleted member deleted, and spares one who came back before the backup', async () => {
    const { world, location } = await recordingStage();
    const { ash } = world;
    await open(ash, 'menu');
    await deleteData(ash);
    await open(ash, 'menu');
    const player = newPlayer(world);
    await playEverything(world, player);
    const path = await backUpStore(world.store);
    await deleteData(player);

    const record = join(location.dataDir, 'backups', RECORD_NAME);
    expect(await readFile(record, 'utf8')).not.toMatch(new RegExp(`${ash.id}|${player.id}`));
    expect((await stat(record)).mode & 0o777).toBe(0o600);
    await rm(join(location.dataDir, RECORD_NAME));

    expect((await restore(location, path)).pending).toEqual([{ kind: 'member', pendingId: player.id }]);
    const { db } = await startOn(world, location);
    expect(await columnsMatching(db, tracesOf(player))).toEqual(['Ban.userId']);
    expect(await db.garden.count({ where: { userId: ash.id } })).toBe(1);

    await open(player, 'menu');
    await world.restart({ db });
    expect(await db.garden.count({ where: { userId: player.id } }), 'it is repeated only once').toBe(1);
  });

  it("of a released build's backup, on another machine, goes by the record that was copied with it", async () => {
    const world = await stage({ discord: { serverId: SERVER_ID } });
    const { red, blue } = castOf(world.discord);
    const path = join(await scratchFolder(), 'copy.jsonl.gz');
    await copyFile('test/fixtures/format-2.jsonl.gz', path);
    const erasures = [
      newErasure('member', red.id, Date.now() + DAY),
      newErasure('server', SERVER_ID, Date.now() + DAY),
      // Blue did this in an earlier database, and has played in this one since.
      newErasure('member', blue.id, Date.UTC(2020, 0)),
    ];
    await addToRecords([dirname(path)], erasures);

    const location = await emptyLocation();
    await restore(location, path);
    world.discord.server.removeBot();
    const { db } = await startOn(world, location);
    expect(await columnsMatching(db, `${red.id}|${SERVER_ID}`)).toEqual([]);
    expect(await db.garden.count({ where: { userId: blue.id } })).toBe(1);
    expect(await readRecords([location.dataDir]), 'the new machine has the record too').toEqual(
      expect.arrayContaining(erasures),
    );
  });

  it("of a released build's backup says that it found no record, and notices a server that has left since", async () => {
    const [world, location] = [await stage(), await emptyLocation()];
    expect(await restore(location, 'test/fixtures/format-1.jsonl.gz')).toMatchObject({ hadRecord: false, pending: [] });
    const store = await startOn(world, location);
    expect(await store.withSession((session) => departedServers(session, Date.now() + 400 * DAY))).toMatchObject([
      { guildId: SERVER_ID },
    ]);
  });

  it.runIf(onServer)('over a database needs no record in a folder, as on a host that keeps no files', async () => {
    const [world, location] = [await stage(), await emptyLocation()];
    await open(world.ash, 'menu');
    const path = await backUpStore(world.store);
    await deleteData(world.ash);
    await restore(location, await backUpStore(world.store));
    const { pending } = await restore({ ...location, dataDir: await scratchFolder() }, path, { force: true });
    expect(pending).toEqual([{ kind: 'member', pendingId: world.ash.id }]);
  });
});

it('takes a database in which nobody has played for empty, whatever the bot has noted for itself', async () => {
  const { store, db, ash, restart } = await stage();
  await deleteData(ash);
  await restart({ downMs: 2 * DAY });
  expect([await db.erasure.count(), await db.joinedServer.count(), await db.outage.count()]).toEqual([1, 1, 1]);
  expect(await store.withSession((session) => holdsData(session, shippedMigrations()))).toBe(false);
});

describe('the record', () => {
  it('catches up with the database at a start, and the database with it if it was brought back by another tool', async () => {
    const { store, db, ash, misty, brock, clock } = await stage();
    const location = { dataDir: await scratchFolder() };
    await deleteData(brock);
    for (const member of [ash, misty]) await open(member, 'menu');
    const [earlier, later] = [
      newErasure('member', ash.id, clock.time - DAY),
      newErasure('member', misty.id, clock.time + DAY),
    ];
    await addToRecords([location.dataDir], [earlier, later]);

    await store.withSession((session) => catchUpWithRecord(session, location));
    expect(await store.withSession(pendingErasures)).toEqual([{ kind: 'member', pendingId: misty.id }]);
    expect([await db.erasure.count(), (await readRecords([join(location.dataDir, 'backups')])).length]).toEqual([3, 3]);
  });

  it('loses only the line that a power cut left unfinished', async () => {
    const folder = await scratchFolder();
    const [first, second] = [newErasure('member', '1', 0), newErasure('server', '2', 0)];
    await addToRecords([folder], [first]);
    await appendFile(join(folder, RECORD_NAME), '\n{"id":"cut');
    await addToRecords([folder], [first, second]);
    const warnings = [];
    expect(await readRecords([folder], (warning) => warnings.push(warning))).toEqual([first, second]);
    expect(warnings).toEqual([expect.stringContaining('is damaged')]);
  });

  it('stops no deletion if one copy is unusable, but does stop a restore', async () => {
    const { world, location } = await recordingStage();
    await open(world.ash, 'menu');
    const path = await backUpStore(world.store);
    await mkdir(join(location.dataDir, 'backups', RECORD_NAME), { recursive: true });

    expect((await deleteData(world.ash)).text).toContain('Your data is deleted');
    expect(world.errors.splice(0)).toMatchObject([{ msg: expect.stringContaining(RECORD_NAME) }]);
    expect(await readRecords([location.dataDir])).toHaveLength(1);
    await expect(restore(location, path)).rejects.toThrow('says whose data was deleted');
  });
});

it("deletes the bot's own copies of the database 30 days after an erasure, but no later one and none of the host's", async () => {
  const store = await emptyStore();
  const location = { dataDir: await scratchFolder() };
  const today = Date.now();
  const replaced = join(location.dataDir, `postgres.replaced-${today - DAY}`);
  const upgrade = automaticBackupPath(location, 'before-migration', today - 2 * DAY);
  const [daily, later] = [today - DAY, today + DAY].map((time) => automaticBackupPath(location, 'daily', time));
  const own = join(dirname(daily), 'mine.jsonl.gz');
  for (const folder of [replaced, dirname(daily)]) await mkdir(folder);
  for (const path of [join(replaced, 'PG_VERSION'), upgrade, daily, own]) await writeFile(path, '');
  const deletedAfter = (days) => deleteOldCopies(store, location, today + days * DAY);

  expect(await deletedAfter(400), 'while nobody has been erased').toEqual([]);
  await store.db.erasure.create({ data: newErasure('member', '1', today) });
  expect(await deletedAfter(29)).toEqual([]);
  if (!onServer) expect(await deletedAfter(31), 'the newest backup stays').toEqual([upgrade, replaced]);
  await writeFile(later, '');
  expect(await deletedAfter(31)).toEqual(onServer ? [daily, upgrade, replaced] : [daily]);
  expect([replaced, upgrade, daily, later, own].filter(existsSync)).toEqual([later, own]);
});
