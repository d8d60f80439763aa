import type { Logger } from 'pino';
import { backUpIfDue } from '../store/backup/automatic.ts';
import { withRecoveryHint } from '../store/damage.ts';
import type { Store, StoreLocation } from '../store/store.ts';
import { repeat } from './repeat.ts';

const CHECK_EVERY_MS = 15 * 60_000;

/**
 * Goes by the files' dates, so a bot that restarts often is backed up too. Shutdown need not wait for it, as an unfinished
 * backup is only a draft.
 */
export function backUpDaily(store: Store, location: StoreLocation, log: Logger): void {
  repeat(
    CHECK_EVERY_MS,
    async () => {
      const path = await backUpIfDue(store, location).catch(async (error: unknown) => {
        throw await withRecoveryHint(error, location);
      });
      if (path) log.info({ path }, 'Saved the daily backup');
    },
    (error) => log.error({ err: error }, 'The daily backup failed'),
  );
}
