import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/providers/*.provider.ts'],
    // Each file has a server of its own, and spends much of its time waiting.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    env: { TZ: 'Pacific/Auckland' },
  },
});
