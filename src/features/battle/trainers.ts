import { computerSeat, memberSeat, type Seat } from '../../host/match/match.ts';
import type { Member } from '../../host/request.ts';
import { clip, tidyName } from '../../host/widgets/text.ts';
import type { Transaction } from '../../store/store.ts';

export const LONGEST_NAME = 32;
export const DEFAULT_RIVAL = 'Gary';

/** Typed names. One that is left out stays as it was; an empty one goes back to its default. */
export interface TypedNames {
  name?: string;
  rivalName?: string;
}

export async function rememberNames(db: Transaction, userId: string, { name, rivalName }: TypedNames): Promise<void> {
  if (name === undefined && rivalName === undefined) return;
  const tidy = (typed?: string): string | null | undefined => (typed === undefined ? undefined : fit(typed) || null);
  const names = { name: tidy(name), rivalName: tidy(rivalName) };
  await db.trainer.upsert({ where: { userId }, create: { userId, ...names }, update: names });
}

/** The member's seat and their computer rival's, under the names that they last chose. */
export async function seatsFor(db: Transaction, member: Member): Promise<{ own: Seat; rival: Seat }> {
  const chosen = await db.trainer.findUnique({ where: { userId: member.id } });
  return {
    own: memberSeat(member.id, chosen?.name ?? (fit(member.displayName) || 'Trainer')),
    rival: computerSeat(chosen?.rivalName ?? DEFAULT_RIVAL),
  };
}

function fit(typed: string): string {
  return clip(tidyName(typed), LONGEST_NAME);
}
