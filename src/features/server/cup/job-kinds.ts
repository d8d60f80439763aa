// What a cup schedules. These are apart from what each job does, because the jobs schedule one another.
import { z } from 'zod';
import type { JobKind, ScheduledJob } from '../../../host/jobs.ts';
import type { Services } from '../../../host/services.ts';
import type { Transaction } from '../../../store/store.ts';

/** `item` is a pairing's key, or the id of a match or a thread. It is empty for a job about the whole cup. */
const payload = z.object({ cupId: z.string(), item: z.string() });

export type CupPayload = z.infer<typeof payload>;

export const START = { name: 'cup.start', payload, keepsTime: true };
export const ADVANCE = { name: 'cup.advance', payload, keepsTime: true };
export const OPEN_PAIRING = { name: 'cup.open-pairing', payload, keepsTime: true };
export const STOP_MATCH = { name: 'cup.stop-match', payload, keepsTime: true };
export const ARCHIVE_THREAD = { name: 'cup.archive-thread', payload };
export const CHECK_MEMBERS = { name: 'cup.check-members', payload, keepsTime: true };
export const UPDATE_POST = { name: 'cup.update-post', payload, keepsTime: true };
export const ANNOUNCE = { name: 'cup.announce', payload, keepsTime: true };

/** No button works in an archived thread, so its players get this long to use those on the last board. */
export const ARCHIVE_AFTER_MS = 10 * 60_000;

type Scheduler = Pick<Services, 'jobs' | 'now'>;

interface CupKey {
  id: string;
  guildId: string;
}

function jobFor({ id: cupId, guildId }: CupKey, item: string, at: number): ScheduledJob<CupPayload> {
  return { key: `${cupId}:${item}`, guildId, at: new Date(at), payload: { cupId, item } };
}

export function schedule(
  tx: Transaction,
  { jobs, now }: Scheduler,
  kind: JobKind<CupPayload>,
  cup: CupKey,
  { item = '', inMs = 0 } = {},
): Promise<void> {
  return jobs.schedule(tx, kind, jobFor(cup, item, now() + inMs));
}

export function scheduleEach(
  tx: Transaction,
  { jobs, now }: Scheduler,
  kind: JobKind<CupPayload>,
  cup: CupKey,
  items: string[],
  inMs = 0,
): Promise<void> {
  return jobs.scheduleAll(
    tx,
    kind,
    items.map((item) => jobFor(cup, item, now() + inMs)),
  );
}
