import { join } from 'node:path';
import { ROOT, runAttached } from './processes.js';

const ENTRIES = {
  depcruise: 'dependency-cruiser/bin/dependency-cruiser.mjs',
  'electron-builder': 'electron-builder/cli.js',
  eslint: 'eslint/bin/eslint.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript-native/bin/tsc',
  vitest: 'vitest/vitest.mjs',
} as const;

/** Each of them makes much short-lived garbage. */
const ROOMY_HEAP = ['--min-semi-space-size=64', '--max-semi-space-size=64'];

export type Tool = keyof typeof ENTRIES;

/** Runs an installed tool on this Node, and fails our own exit code if it fails. */
export async function runTool(tool: Tool, args: readonly string[]): Promise<void> {
  const entry = join(ROOT, 'node_modules', ENTRIES[tool]);
  const code = await runAttached(process.execPath, [...ROOMY_HEAP, entry, ...args], { cwd: ROOT });
  if (code !== 0) process.exitCode = code;
}
