// The page, and Electron's main and preload scripts, each rebuilt when its sources have changed.

import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { dependenciesKey } from './dependencies.js';
import { once } from './once.js';
import { ROOT, say } from './processes.js';

function sourcesKey(folders: readonly string[]): string {
  const hash = createHash('sha256').update(dependenciesKey());
  for (const folder of [...folders, 'shared', 'scripts']) {
    for (const name of readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })) {
      const { size, mtimeMs } = statSync(join(ROOT, folder, name));
      hash.update(`${name} ${size} ${mtimeMs}\n`);
    }
  }
  return hash.digest('hex');
}

async function bundle(name: string, sources: string[], config: InlineConfig): Promise<string> {
  const outDir = join(ROOT, 'dist', name);
  await once(join(outDir, '.stamp'), sourcesKey(sources), async () => {
    say(`Building dist/${name}.`);
    const { build } = await import('vite');
    await build({
      root: ROOT,
      configFile: false,
      logLevel: 'error',
      ...config,
      build: { outDir, emptyOutDir: true, reportCompressedSize: false, ...config.build },
    });
  });
  return outDir;
}

/** Gives the folder of the built page. */
export function ensurePage(): Promise<string> {
  return bundle('renderer', ['renderer'], { root: join(ROOT, 'renderer'), base: './' });
}

export async function ensureShell(): Promise<void> {
  await ensurePage();
  await bundle('main', ['main', 'dat-cache'], {
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node24',
      rolldownOptions: {
        input: {
          electron: join(ROOT, 'main/hosts/electron/main.ts'),
          'bake-worker': join(ROOT, 'dat-cache/bake-worker.ts'),
        },
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  // A sandboxed window can load only one CommonJS file.
  await bundle('preload', ['preload'], {
    build: {
      lib: { entry: join(ROOT, 'preload/index.ts'), formats: ['cjs'], fileName: () => 'index.cjs' },
      rolldownOptions: { external: ['electron'] },
    },
  });
}
