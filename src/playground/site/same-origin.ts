import type { IncomingMessage } from 'node:http';

/** Any port passes, since an SSH tunnel may begin at another. Any other name may be DNS rebinding. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Whether a request comes from the playground's own page, or from a person who is opening it. */
export function isFromOwnPage({ method, headers }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  if (!LOOPBACK_HOST.test(host)) return false;
  if (origin !== undefined || method !== 'GET') return origin === `http://${host}`;
  const site = headers['sec-fetch-site'] ?? 'none';
  return site === 'none' || site === 'same-origin' || headers['sec-fetch-dest'] === 'document';
}
