// Run as `node build-bundle.ts NAME FOLDER` in the project's root. It has a process of its own, so
// that the game is not left holding the bundler's memory.

import { resolve } from 'node:path';
import { build, type InlineConfig } from 'vite';
import type { BundleName } from './sources.js';

const CONFIGS: Record<BundleName, InlineConfig> = {
  renderer: { root: resolve('renderer'), base: './' },
  // Each entry and chunk lies in one folder, where the worker is looked for.
  main: {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node24',
      rolldownOptions: {
        external: ['electron', 'better-sqlite3'],
        input: {
          electron: resolve('main/hosts/electron/main.ts'),
          cli: resolve('main/hosts/cli/index.ts'),
          'bake-worker': resolve('dat-cache/bake-worker.ts'),
        },
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  },
  // A sandboxed window can load only one CommonJS file.
  preload: {
    build: {
      lib: { entry: resolve('preload/index.ts'), formats: ['cjs'], fileName: () => 'index.cjs' },
      rolldownOptions: { external: ['electron'] },
      license: false,
    },
  },
};

const [name, outDir] = process.argv.slice(2) as [BundleName, string];
const config = CONFIGS[name];
await build({
  configFile: false,
  logLevel: 'error',
  ...config,
  build: {
    outDir,
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licences.md' },
    ...config.build,
  },
});
