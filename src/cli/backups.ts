import { stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { looksLikeBackup } from '../store/backup/read.ts';
import { clearDrafts } from '../store/backup/save-file.ts';
import { RECORD_NAME } from '../store/erasures/record.ts';
import { StoreSetupError } from '../store/store.ts';
import { counted } from '../text/format.ts';
import { printWarning, UsageError } from './failure.ts';
import { loadSettings } from './settings.ts';
import { keepHeapSmall } from './v8-flags.ts';

function asUsageError(error: unknown): never {
  const { message } = error as Error;
  throw new UsageError(
    error instanceof StoreSetupError
      ? message
      : `That failed, and no data was changed: ${message}. Run tallgrass doctor.`,
  );
}

export async function saveBackup(file: string): Promise<void> {
  const settings = loadSettings();
  // This process may share a small host with the running bot.
  keepHeapSmall();
  const path = resolve(file);
  const existing = await stat(path).catch(() => undefined);
  if (file === '-' || (existing && !existing.isFile())) {
    throw new UsageError(`${file} is not a file. Give a file's name, such as tallgrass.jsonl.gz.`);
  }
  if (existing?.size && !(await looksLikeBackup(path))) {
    throw new UsageError(`${path} exists and is not a backup, so it was left alone. Choose another name.`);
  }
  const { backUp } = await import('../store/admin.ts');
  // An error is ignored here, because the backup itself reports a folder that can't be read.
  await clearDrafts(`${path}.`).catch(() => {});
  // By default a signal skips the `exit` handlers, and one of those deletes the unfinished file.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  const { rows } = await backUp({ ...settings, warn: printWarning }, path).catch(asUsageError);
  process.stdout.write(`Saved ${counted(rows, 'row')} to ${path}\n`);
}

export async function restoreBackup(file: string, force?: boolean): Promise<void> {
  const settings = loadSettings();
  const { restore } = await import('../store/backup/restore.ts');
  const location = { ...settings, warn: printWarning };
  const { rows, createdAt, migratedBy, replaced, pending, hadRecord } = await restore(location, resolve(file), {
    force,
  }).catch(asUsageError);
  const migrated = migratedBy > 0 ? `, and applied ${counted(migratedBy, 'migration')}` : '';
  process.stdout.write(`Restored ${counted(rows, 'row')} from the backup of ${createdAt}${migrated}.\n`);
  if (replaced) process.stdout.write(`What it replaced is kept in ${replaced}\n`);
  if (pending.length > 0) {
    await (await import('./data-requests.ts')).eraseAgain(location).catch(({ message }: Error) => {
      throw new UsageError(
        `Those who were erased after the backup will be erased again when the bot starts: ${message}`,
      );
    });
    const count = (kind: string): string => counted(pending.filter((each) => each.kind === kind).length, kind);
    process.stdout.write(`Repeated the erasures made since the backup: ${count('member')} and ${count('server')}.\n`);
  } else if (!hadRecord) {
    process.stdout.write(
      `No ${RECORD_NAME} was found. If anyone's data was deleted after this backup, put that file beside it and restore again.\n`,
    );
  }
}
