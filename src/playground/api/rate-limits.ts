import type { ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../world/api-error.ts';
import type { Application } from './application.ts';
import type { RouteName } from './routes.ts';

const REMEMBERED_BUCKETS = 10_000;

/** Counts uses in fixed windows of real time. */
export class RateLimit {
  private windowEnd = 0;
  private used = 0;

  constructor(private readonly windowMs: number) {}

  /** Returns 0 if the use is within the limit, and otherwise the milliseconds to wait. */
  take(limit: number): number {
    const now = performance.now();
    if (now >= this.windowEnd) {
      this.windowEnd = now + this.windowMs;
      this.used = 0;
    }
    return ++this.used > limit ? this.windowEnd - now : 0;
  }

  headers(limit: number): Record<string, string> {
    const resetAfterMs = Math.max(0, Math.ceil(this.windowEnd - performance.now()));
    return {
      'x-ratelimit-limit': String(limit),
      'x-ratelimit-remaining': String(Math.max(0, limit - this.used)),
      'x-ratelimit-reset': String((Date.now() + resetAfterMs) / 1000),
      'x-ratelimit-reset-after': String(resetAfterMs / 1000),
    };
  }
}

/** A limit for each route, counted apart for each channel, server and interaction token. Callbacks have none. */
export class Buckets {
  private readonly counts = new LRUCache<string, RateLimit>({ max: REMEMBERED_BUCKETS });

  constructor(private readonly application: Application) {}

  /** Counts the request and writes its headers. Throws a 429 if it is over the limit. */
  admit(route: RouteName, path: string, response: ServerResponse): void {
    const { bucket } = this.application;
    if (!bucket || route === 'callback') return;
    const owner = /\/(?:channels|guilds|webhooks\/\d+)\/([^/]+)/.exec(path)?.[1];
    const key = `${route} ${owner} ${bucket.windowMs}`;
    const count = this.counts.get(key) ?? new RateLimit(bucket.windowMs);
    this.counts.set(key, count);

    const waitMs = count.take(bucket.limit);
    response.setHeaders(new Headers({ ...count.headers(bucket.limit), 'x-ratelimit-bucket': route }));
    if (waitMs === 0) return;
    response.setHeader('x-ratelimit-scope', 'user');
    throw new ApiError(429, [], waitMs / 1000);
  }
}
