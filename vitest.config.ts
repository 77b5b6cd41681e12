import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const WINDOW_TESTS = ['tests/e2e/**/*.test.ts', 'tests/scenarios/**/*.window.test.ts'];

export default defineConfig({
  test: {
    // Limits for a hang, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: 'tests/support/shared-home.ts',
    setupFiles: 'tests/own-dats/hide-variable.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: WINDOW_TESTS,
          // Many of these mostly wait on real time, so there are more workers than cores.
          maxWorkers: availableParallelism() + 1,
        },
      },
      {
        extends: true,
        test: {
          name: 'window',
          include: WINDOW_TESTS,
          globalSetup: 'tests/e2e/prepare.ts',
          // These mostly wait on real time too, but a browser is heavy, so they run last.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
