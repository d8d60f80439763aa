import { expect, it } from 'vitest';
import { loginWaitMs, SPARE_LOGINS } from '../../src/cli/login-pace.ts';

it.each([1, 4])('a bot of %i shards that crashes every 5 s has logins left all day, and never waits long', (shards) => {
  const logins = { remaining: 1000, resetAfterMs: 24 * 3_600_000 };
  const waits = [];
  while (logins.resetAfterMs > 0 && logins.remaining >= shards + SPARE_LOGINS) {
    waits.push(loginWaitMs(logins, shards));
    logins.resetAfterMs -= waits.at(-1) + 5000;
    logins.remaining -= shards;
  }

  expect(logins.resetAfterMs, 'time left with no logins').toBeLessThan(Math.max(...waits));
  expect(waits[100]).toBe(0);
  expect(Math.max(...waits)).toBeLessThan(3 * 60_000 * shards);
});
