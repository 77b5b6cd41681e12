import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const WINDOW_TESTS = ['tests/e2e/**/*.test.ts', 'tests/scenarios/**/*.window.test.ts'];

/** These leave nothing running and nothing changed, so one process can run many, with its code warm. */
const PURE_TESTS = [
  'tests/{scenarios,shared,reference}/**/*.test.ts',
  'tests/main/{client,game,physics,practice,protocol,world}/**/*.test.ts',
];
// Many tests mostly wait on real time, so there are more workers than cores.
const maxWorkers = availableParallelism() + 1;

// Node loads main's source itself, as it does in a checkout. Through Vite's loader, which makes a
// getter of every import, whole clients cost half as much again.
const NATIVE = ['shared', 'dat-cache', 'main'].map((folder) => {
  const path = join(import.meta.dirname, folder, '/').replaceAll('\\', '/');
  return new RegExp(`^${RegExp.escape(path)}`);
});
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, '.tools', 'compiled');

export default defineConfig({
  test: {
    // Limits for a hang, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: 'tests/support/shared-home.ts',
    setupFiles: 'tests/own-dats/hide-variable.ts',
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    server: { deps: { external: NATIVE } },
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...PURE_TESTS, ...WINDOW_TESTS],
          maxWorkers,
        },
      },
      {
        extends: true,
        test: {
          name: 'pure',
          include: PURE_TESTS,
          exclude: WINDOW_TESTS,
          isolate: false,
          maxWorkers,
        },
      },
      {
        extends: true,
        test: {
          name: 'window',
          include: WINDOW_TESTS,
          globalSetup: 'tests/e2e/prepare.ts',
          maxWorkers,
          // A browser is heavy, so these run last.
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
