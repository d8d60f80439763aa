import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Test files share their worker's modules, and with them one database, which is emptied for each test.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from UTC, so that any timestamp that passes through local time comes out wrong.
    env: { TZ: 'Pacific/Auckland' },
  },
});
