import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { Observer } from '../discord/dispatcher.ts';
import type { Gateway } from '../discord/gateway.ts';
import { within } from '../host/within.ts';
import { findWriteProblem } from '../store/status.ts';
import type { Store } from '../store/store.ts';
import { UsageError } from './failure.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

interface HealthChecks {
  isDatabaseUp: () => Promise<boolean>;
  isGatewayUp: () => boolean;
  metrics: Metrics;
}

const DATABASE_TIMEOUT_MS = 2000;

/** Opens the health port if there is one, before the gateway exists, so that a port in use fails before a Discord login is spent. */
export async function monitor(
  { health }: Settings,
  store: Store,
  gateway: () => Gateway | undefined,
): Promise<Observer | undefined> {
  if (!health) return undefined;
  const { createMetrics } = await import('./metrics.ts');
  const metrics = createMetrics(store.db, DATABASE_TIMEOUT_MS, () => gateway()?.readyShards().ids.length ?? 0);
  await serveHealth(health, {
    metrics,
    isDatabaseUp: databaseCheck(store),
    isGatewayUp: () => gateway()?.isUp() ?? false,
  });
  return metrics.observe;
}

/** Serves `/healthz` and `/metrics` for the life of the process. */
async function serveHealth({ host, port }: { host: string; port: number }, checks: HealthChecks): Promise<void> {
  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0], response, checks).catch(() => response.writeHead(500).end());
  });
  try {
    await once(server.listen(port, host).unref(), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `Can't listen on ${host}:${port} (${code}). Give HEALTH_PORT a free port, and HEALTH_HOST an address of this machine.`,
    );
  }
}

async function answer(
  path: string | undefined,
  response: ServerResponse,
  { isDatabaseUp, isGatewayUp, metrics }: HealthChecks,
): Promise<void> {
  if (path === '/healthz') {
    const health = { gateway: isGatewayUp(), database: await isDatabaseUp() };
    response.writeHead(health.gateway && health.database ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify(health));
  } else if (path === '/metrics') {
    const text = await metrics.registry.metrics();
    response.writeHead(200, { 'content-type': metrics.registry.contentType }).end(text);
  } else {
    response.writeHead(404).end('Try /healthz or /metrics.\n');
  }
}

/** Whether the database takes a write in time. Requests share a check, so that a stalled one holds a single connection. */
function databaseCheck(store: Store): () => Promise<boolean> {
  let checking: Promise<boolean> | undefined;
  return async () => {
    checking ??= store
      .withSession(findWriteProblem)
      .then(
        (problem) => !problem,
        () => false,
      )
      .finally(() => (checking = undefined));
    return Boolean(await within(DATABASE_TIMEOUT_MS, checking)) && !store.damaged?.aborted;
  };
}
