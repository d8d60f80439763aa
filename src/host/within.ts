import { setTimeout as sleep } from 'node:timers/promises';

/** What `work` gives, or nothing if it takes longer than this. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work, sleep(ms, undefined, { ref: false })]);
}
