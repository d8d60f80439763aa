import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/browser/*.browser.ts'], fileParallelism: false, testTimeout: 180_000, hookTimeout: 120_000 },
});
