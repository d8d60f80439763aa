import { join } from 'node:path';
import { checkBackup, readBackup } from '../../src/store/backup/read.ts';
import { saveFile } from '../../src/store/backup/save-file.ts';
import { writeBackup } from '../../src/store/backup/write.ts';
import { scratchFolder } from './database.ts';

/** Backs up an open store, and returns the file's path. */
export async function backUpStore(store, migrations) {
  const path = join(await scratchFolder(), 'backup.jsonl.gz');
  await writeBackup(store, (bytes) => saveFile(path, bytes, checkBackup), migrations);
  return path;
}

/** A backup's rows by table, sorted, since their order means nothing. */
export async function rowsIn(path) {
  const tables = {};
  let rows;
  for await (const part of readBackup(path)) {
    if (part.table) rows = tables[part.table] = [];
    if (part.rows) rows.push(...part.rows);
  }
  for (const each of Object.values(tables)) each.sort();
  return tables;
}

export const sql = (store, statement, values) => store.withSession((session) => session.query(statement, values));
