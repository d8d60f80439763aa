// Notes that an erasure was made, so that a restore can make it again.
import type { Host } from '../../../host/host.ts';
import { addToRecords, type Erasure } from '../../../store/erasures/record.ts';
import type { Transaction } from '../../../store/store.ts';

/** Call this in the transaction that erases the data. An erasure that was pending is then done. */
export async function saveErasure(tx: Transaction, erasure: Erasure): Promise<void> {
  await tx.erasure.createMany({ data: erasure, skipDuplicates: true });
  await tx.erasure.updateMany({
    where: { digest: erasure.digest, pendingId: { not: null } },
    data: { pendingId: null },
  });
}

/** Call this after the commit, and before saying that the data is gone. If it fails, the next start writes the record. */
export async function recordErasure({ recordFolders, log }: Host, erasure: Erasure): Promise<void> {
  await addToRecords(recordFolders, [erasure]).catch(({ message }: Error) => log.error(message));
}
