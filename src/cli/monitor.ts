import type { Observer } from '../discord/dispatcher.ts';
import type { Gateway } from '../discord/gateway.ts';
import type { Store } from '../store/store.ts';
import { serveHealth } from './health.ts';
import type { Settings } from './settings.ts';

/** Opens the health port if there is one, before the gateway exists, so that a taken port costs no login. */
export async function monitor(
  { health }: Settings,
  store: Store,
  gateway: () => Gateway | undefined,
): Promise<Observer | undefined> {
  if (!health) return undefined;
  const { createMetrics } = await import('./metrics.ts');
  const metrics = createMetrics(store.db, () => gateway()?.readyShards().ids.length ?? 0);
  await serveHealth(health, { store, metrics, isGatewayUp: () => gateway()?.isUp() ?? false });
  return metrics.observe;
}
