import { readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { backUpFirstDay, backUpIfDue, saveAutomaticBackup } from '../../../src/store/backup/automatic.ts';
import { countWrongBalances } from '../../../src/store/backup/ledgers.ts';
import { damageError } from '../../../src/store/damage.ts';
import { emptyStore, scratchFolder } from '../../support/database.ts';

const HOUR = 3_600_000;
const START = Date.UTC(2026, 0, 1);

async function storeToBackUp({ played = true } = {}) {
  const store = await emptyStore();
  if (played) await store.db.trainer.create({ data: { userId: '1' } });
  return { store, location: { dataDir: 'unused', backupDir: await scratchFolder() } };
}

describe('automatic backups', () => {
  it('come once a day, and the last seven are kept with any file that is not theirs', async () => {
    const { store, location } = await storeToBackUp();
    await writeFile(join(location.backupDir, 'daily-mine.jsonl.gz'), '');
    await writeFile(join(location.backupDir, 'daily-2025-12-31T000000Z.jsonl.gz.0123abcd.partial'), '');
    await saveAutomaticBackup(store, location, 'before-migration', START);
    for (let hour = 0; hour < 9 * 24; hour += 6) await backUpIfDue(store, location, START + hour * HOUR);

    expect(await readdir(location.backupDir)).toEqual([
      'before-migration-2026-01-01T000000Z.jsonl.gz',
      ...[3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2026-01-0${day}T000000Z.jsonl.gz`),
      'daily-mine.jsonl.gz',
    ]);
  });

  it("come hourly on a new install's first day, and those go once there is a second daily one", async () => {
    const { store, location } = await storeToBackUp();
    const check = async (hour) => {
      await backUpIfDue(store, location, START + hour * HOUR);
      await backUpFirstDay(store, location, START + hour * HOUR);
      return (await readdir(location.backupDir)).map((name) => name.replace(/2026-01-|0000Z.*/g, ''));
    };
    for (const hour of [0, 0.5, 1, 1.5]) await check(hour);
    expect(await check(2)).toEqual(['daily-01T00', 'first-day-01T01', 'first-day-01T02']);
    expect(await check(24)).toEqual(['daily-01T00', 'daily-02T00']);
  });

  it('go on after the clock was far ahead, and only their owner can read them', async () => {
    const { store, location } = await storeToBackUp();
    await backUpIfDue(store, location, START + 9000 * HOUR);
    expect((await stat(await backUpIfDue(store, location, START))).mode & 0o777).toBe(0o600);
  });

  it("never lose a sound one to those whose ledgers don't add up, and say so", async () => {
    const { store, location } = await storeToBackUp();
    const warn = vi.fn();
    const entry = { userId: '1', item: 'money', reason: 'prize', at: new Date(START) };
    await store.db.bagLedger.create({ data: { ...entry, source: 'a', change: 30, balance: 30 } });
    await store.db.bagLedger.create({ data: { ...entry, source: 'b', change: -10, balance: 20 } });
    await store.db.bagItem.create({ data: { userId: '1', item: 'money', count: 20 } });
    const check = async (hour) => {
      await backUpIfDue(store, { ...location, warn }, START + hour * HOUR);
      await backUpFirstDay(store, { ...location, warn }, START + hour * HOUR);
    };
    for (const hour of [0, 1]) await check(hour);
    expect(warn).not.toHaveBeenCalled();

    await store.db.bagItem.updateMany({ data: { count: 30 } });
    for (let hour = 24; hour < 10 * 24; hour += 12) await check(hour);
    expect(await readdir(location.backupDir)).toEqual([
      'daily-2026-01-01T000000Z.jsonl.gz',
      ...['04', '05', '06', '07', '08', '09', '10'].map((day) => `daily-2026-01-${day}T000000Z-unsound.jsonl.gz`),
      'first-day-2026-01-01T010000Z.jsonl.gz',
    ]);
    const fix = `tallgrass restore --force "${join(location.backupDir, 'first-day-2026-01-01T010000Z.jsonl.gz')}"`;
    expect(warn).toHaveBeenCalledTimes(9);
    expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(fix));
    expect((await damageError(location, new Error('junk'))).message).toContain(fix);
  });

  it.each(['BagItem', 'BagLedger', 'GardenHolding', 'GardenLedger'])('notice a lost row of %s', async (table) => {
    const { store, location } = await storeToBackUp({ played: false });
    const holding = { userId: '1', item: 'water', count: 5 };
    const entry = {
      userId: '1',
      item: 'water',
      source: 'a',
      reason: 'prize',
      change: 5,
      balance: 5,
      at: new Date(START),
    };
    const counters = { difficulty: 1, openDifficulty: 1, bestTowerStage: 0, lesserPacksDay: 0, lesserPacks: 0 };
    await store.db.garden.create({
      data: { userId: '1', team: [], fought: [], encounters: [], towerRun: {}, ...counters },
    });
    for (const model of [store.db.bagItem, store.db.gardenHolding]) await model.create({ data: holding });
    for (const model of [store.db.bagLedger, store.db.gardenLedger]) await model.create({ data: entry });
    expect(await saveAutomaticBackup(store, location, 'before-migration')).not.toContain('unsound');

    await store.db.$executeRawUnsafe(`DELETE FROM "${table}"`);
    expect(await saveAutomaticBackup(store, location, 'before-migration')).toContain('unsound');
  });

  it.each([1, 2])('find nothing wrong with the ledgers of format %i', async (format) => {
    expect(await countWrongBalances(`test/fixtures/format-${format}.jsonl.gz`)).toBe(0);
  });

  it('skip a database that nobody has played on', async () => {
    const { store, location } = await storeToBackUp({ played: false });
    await store.db.heartbeat.create({ data: { shardCount: 1, shardId: 0, beatAt: new Date(START) } });
    expect(await backUpIfDue(store, location, START)).toBeUndefined();
  });

  it('name BACKUP_DIR when it is no folder', async () => {
    const { store, location } = await storeToBackUp();
    const backupDir = join(location.backupDir, 'file');
    await writeFile(backupDir, '');
    await expect(backUpIfDue(store, { ...location, backupDir })).rejects.toThrow('Set BACKUP_DIR');
  });
});
