import type { Host } from '../../../host/host.ts';
import { Erasure } from '../../../store/erasures/record.ts';
import { eraseMember } from './delete.ts';
import { eraseServer } from './erase-server.ts';

/** Erases again the members and servers whose data a restore has brought back. */
export async function finishErasures(host: Host): Promise<void> {
  for (;;) {
    const row = await host.db.erasure.findFirst({ where: { pendingId: { not: null } }, orderBy: { erasedAt: 'asc' } });
    if (!row?.pendingId) return;
    const erasure = Erasure.parse(row);
    await (erasure.kind === 'member' ? eraseMember : eraseServer)(host, row.pendingId, erasure);
  }
}
