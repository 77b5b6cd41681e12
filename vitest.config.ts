import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Limits for a hang, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: 'tests/support/shared-home.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/e2e/**'],
          // Many of these mostly wait on real time, so there are more workers than cores.
          maxWorkers: availableParallelism() + 1,
        },
      },
      {
        extends: true,
        test: {
          name: 'window',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/prepare.ts',
          // Drawing in software takes every core, so these run last and one at a time.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
