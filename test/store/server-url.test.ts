import { describe, expect, it } from 'vitest';
import { parseServerUrl } from '../../src/store/server/url.ts';

const BASE = 'postgresql://ash:100%+sure@db.example:6432/games';

describe('DATABASE_URL', () => {
  it("takes Prisma's options, and never an endless wait", () => {
    const options =
      'schema=my+games&connection_limit=3&pgbouncer=true&connect_timeout=2&pool_timeout=0&socket_timeout=7';
    expect(parseServerUrl(`${BASE}?${options}`)).toEqual({
      connectionString: `${BASE}?${options}`,
      address: 'db.example:6432/games',
      schema: 'my games',
      connectionLimit: 3,
      isPooled: true,
      connectTimeoutMs: 2000,
      poolTimeoutMs: 20_000,
      queryTimeoutMs: 7000,
    });
  });

  it.each([
    ['sslmode=require', 'sslmode=verify-full'],
    ['sslmode=prefer', 'sslmode=verify-full'],
    ['sslmode=verify-ca', 'sslmode=verify-full'],
    ['sslmode=require&uselibpqcompat=true', 'sslmode=require&uselibpqcompat=true'],
    ['sslcert=client.crt&sslkey=client.key', 'sslcert=client.crt&sslkey=client.key'],
  ])('checks no less than it did for %s', (given, used) => {
    expect(parseServerUrl(`${BASE}?${given}`).connectionString).toBe(`${BASE}?${used}`);
  });

  it.each(['connection_limit=many', 'pool_timeout=-1', `schema=${'é'.repeat(32)}`])('refuses %s by name', (option) => {
    expect(() => parseServerUrl(`${BASE}?${option}`)).toThrow(`${option.split('=')[0]} in DATABASE_URL is`);
  });
});
