// A feature reports what a member has achieved, and other features read it. Neither imports the other.
import type { Transaction } from '../store/store.ts';

/** One kind of achievement. `detail` is never set: it only gives the kind its type. */
export interface MilestoneKind<Detail> {
  name: string;
  detail?: Detail;
}

/** `guildId` is the server that it counts on, or null if it was reached outside any. */
export type Milestone<Detail> = Detail & { userId: string; guildId: string | null; at: Date };

export interface MilestoneReader<Detail = unknown> {
  kind: MilestoneKind<Detail>;
  /** Runs in the transaction that reports the milestone, so it takes effect exactly once. */
  read(tx: Transaction, milestone: Milestone<Detail>): Promise<void>;
}

/** `context` is the `ActionContext` of the click that earned it. */
export async function reportMilestone<Detail>(
  tx: Transaction,
  context: { now: () => number; guildId: string | null; milestoneReaders: MilestoneReader[] },
  kind: MilestoneKind<Detail>,
  earned: NoInfer<Detail> & { userId: string },
): Promise<void> {
  const milestone = { ...earned, guildId: context.guildId, at: new Date(context.now()) };
  for (const reader of context.milestoneReaders) if (reader.kind === kind) await reader.read(tx, milestone);
}
