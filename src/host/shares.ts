import type { Database } from '../store/store.ts';

export interface Share {
  userId: string;
  feature: string;
  /** What is being shared. Only a repeat of the same thing waits; without this, every share does. */
  subject?: string;
  cooldownMs: number;
}

/**
 * Records that a member is posting something of theirs in a channel, or returns false if they did so too recently.
 * It is a wait, and not once for ever, so that a post which never arrived can be made again.
 * A share dated in the future, by a clock since set back, holds nobody up.
 */
export async function claimShare(
  { db, now }: { db: Database; now: () => number },
  { userId, feature, subject = '', cooldownMs }: Share,
): Promise<boolean> {
  const at = now();
  const claimed = await db.$executeRaw`
    INSERT INTO "Share" ("userId", feature, subject, "sharedAt") VALUES (${userId}, ${feature}, ${subject}, ${new Date(at)})
    ON CONFLICT ("userId", feature) DO UPDATE SET subject = excluded.subject, "sharedAt" = excluded."sharedAt"
    WHERE "Share".subject <> excluded.subject OR "Share"."sharedAt" <= ${new Date(at - cooldownMs)}::timestamp
      OR "Share"."sharedAt" > ${new Date(at + cooldownMs)}::timestamp`;
  return claimed === 1;
}

export function lastShare(
  db: Database,
  userId: string,
  feature: string,
): Promise<{ subject: string; sharedAt: Date } | null> {
  return db.share.findUnique({ where: { userId_feature: { userId, feature } } });
}
