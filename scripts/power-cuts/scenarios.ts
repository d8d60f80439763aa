// What the bot is doing when the power fails.
import { resolve } from 'node:path';
import { checkBackup, readBackup } from '../../src/store/backup/read.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { shippedMigrations } from '../../src/store/migrations.ts';
import { UPGRADING } from '../../src/store/open-store.ts';
import type { Database } from '../../src/store/store.ts';
import type { Players } from './answers.ts';
import type { Recording } from './recording.ts';

export interface Scenario {
  /** The events that each stage begins and ends with. */
  stages: Record<string, [number, number]>;
  /** What is missing after this cut. `forgotten` lists the answers from before it that the database lacks. */
  findLosses(db: Database, cut: number, forgotten: string[]): Promise<string[]>;
}

/** Release 0.1.0's backup, with each of its games under way. */
const FIXTURE = resolve(import.meta.dirname, '../../test/fixtures/format-1.jsonl.gz');
const READY = /is ready/;

/** The rows of the fixture that the database lacks, in the tables from which nothing is deleted. */
async function findMissingFromFixture(db: Database): Promise<string[]> {
  const keys = { Match: 'id', Garden: 'userId', Team: 'id' };
  const missing: string[] = [];
  let heading = { table: '', columns: [''] };
  for await (const part of readBackup(FIXTURE)) {
    if ('table' in part) heading = part;
    const key = keys[heading.table as keyof typeof keys];
    if (!key || !('rows' in part)) continue;
    const held = await db.$queryRawUnsafe<{ id: string }[]>(`SELECT "${key}"::text AS id FROM "${heading.table}"`);
    for (const row of part.rows) {
      const id = (JSON.parse(row) as string[])[heading.columns.indexOf(key)];
      if (!held.some((each) => each.id === id)) missing.push(`the fixture's ${heading.table} ${id} is missing`);
    }
  }
  return missing;
}

/** A new install is played on, makes a checkpoint, is killed, recovers, backs itself up and is stopped. */
async function install(recording: Recording, players: Players): Promise<Scenario> {
  await recording.run(['start'], async (bot) => {
    await bot.ready();
    await players.playFor(150);
    const before = recording.controlFile();
    bot.child.kill('SIGUSR2');
    const giveUpAt = Date.now() + 120_000;
    await players.playWhile(() => recording.controlFile() === before && Date.now() < giveUpAt);
    await players.playFor(30);
    await bot.kill();
  });
  const killed = recording.events.length;
  await recording.run(['start'], async (bot) => {
    await bot.ready();
    await players.playFor(60);
    await bot.stop();
  });

  const ready = recording.find(READY);
  const checkpoint = recording.find(/replorigin_checkpoint/, ready);
  const checkpointed = recording.events.slice(0, killed).findLastIndex(({ path }) => path.includes('pg_control'));
  if (checkpointed < checkpoint) throw new Error('The bot made no checkpoint.');
  return {
    stages: {
      'first start': [0, ready],
      play: [ready, checkpoint],
      checkpoint: [checkpoint, recording.find(/\/callback/, checkpointed)],
      'recovery, play and stop': [killed, recording.events.length],
    },
    findLosses: async (_db, _cut, forgotten) => forgotten,
  };
}

/** A folder with release 0.1.0's tables is backed up, migrated and played on. */
async function upgrade(recording: Recording, players: Players): Promise<Scenario> {
  const { migrations } = await checkBackup(FIXTURE);
  await restore({ dataDir: recording.dataDir }, FIXTURE, {
    migrations: shippedMigrations().slice(0, migrations.length),
  });
  await recording.run(['start'], async (bot) => {
    await bot.ready();
    await players.playFor(30);
    await bot.stop();
  });

  const migrating = recording.find(new RegExp(UPGRADING));
  return {
    stages: {
      backup: [recording.find(/backups/), migrating],
      migration: [migrating, recording.find(READY)],
    },
    findLosses: async (db, _cut, forgotten) => [...forgotten, ...(await findMissingFromFixture(db))],
  };
}

/** A backup replaces a database that has been played on. */
async function replace(recording: Recording, players: Players): Promise<Scenario> {
  await recording.run(['start'], async (bot) => {
    await bot.ready();
    await players.playFor(30);
    await bot.stop();
  });
  const began = recording.events.length;
  await recording.run(['restore', '--force', FIXTURE], (command) => command.finished());

  const swapping = recording.events.findIndex(
    (event, index) => index >= began && event.kind === 'rename' && event.to.endsWith('.ready'),
  );
  const reported = recording.find(/^Restored/, began);
  return {
    stages: { restore: [began, swapping], "restore's last steps": [swapping, recording.events.length] },
    async findLosses(db, cut, forgotten) {
      const missing = await findMissingFromFixture(db);
      // Until the command says that it is done, either database will do, as long as it is whole.
      return missing.length === 0 || cut > reported ? missing : forgotten;
    },
  };
}

export const SCENARIOS = { install, upgrade, restore: replace };
