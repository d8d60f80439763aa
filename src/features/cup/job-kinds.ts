// What a cup schedules. jobs.ts says what each does, and is apart because they schedule one another.
import { z } from 'zod';
import type { JobKind } from '../../host/jobs.ts';
import type { Services } from '../../host/services.ts';
import type { Transaction } from '../../store/store.ts';
import type { Cup } from './cup.ts';

/** `item` is a pairing's key or a match's id, and empty for a job about the whole cup. */
const payload = z.object({ cupId: z.string(), item: z.string() });

export type CupPayload = z.infer<typeof payload>;

export const START = { name: 'cup.start', payload, keepsTime: true };
export const OPEN_PAIRING = { name: 'cup.open-pairing', payload, keepsTime: true };
export const STOP_MATCH = { name: 'cup.stop-match', payload, keepsTime: true };
export const CHECK_MEMBERS = { name: 'cup.check-members', payload, keepsTime: true };
export const UPDATE_POST = { name: 'cup.update-post', payload, keepsTime: true };
export const ANNOUNCE = { name: 'cup.announce', payload, keepsTime: true };

export function schedule(
  tx: Transaction,
  { jobs, now }: Pick<Services, 'jobs' | 'now'>,
  kind: JobKind<CupPayload>,
  { id: cupId, guildId }: Pick<Cup, 'id' | 'guildId'>,
  { item = '', inMs = 0 } = {},
): Promise<void> {
  return jobs.schedule(tx, kind, {
    key: `${cupId}:${item}`,
    guildId,
    at: new Date(now() + inMs),
    payload: { cupId, item },
  });
}
