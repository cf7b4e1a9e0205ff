import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build-once.ts',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A limit for a busy machine, not an expectation: polling ends as soon as it is true.
    expect: { poll: { timeout: 30_000 } },
  },
});
