import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // Limits for a hang, not measures of speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
