import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import type { HostContext } from '../../main/hosts/runtime/context.ts';
import { ensurePracticeDats } from '../../main/practice/world/index.ts';
import type { AssetRequest } from '../../shared/assets/index.ts';
import { bakingFrom } from './baking.ts';
import { freshHome } from './temp.ts';

/** A player's folder with the practice DATs in it. */
export function usePractice() {
  let bake: ReturnType<typeof bakingFrom>;
  let library: DatLibrary;
  const practice = {
    home: inject('home'),
    datDir: '',
    notices: [] as string[],
    context: (env = {}): HostContext => ({
      cacheDir: join(practice.home, 'cache'),
      dataDir: mkdtempSync(join(practice.home, 'data-')),
      env,
      onProbe: (line) => practice.notices.push(line),
      onNotice: (text) => practice.notices.push(text),
    }),
    freshHome: () => freshHome(practice.home),
    get identities() {
      return library.identities();
    },
    get iterations() {
      return library.iterations;
    },
    load: (request: AssetRequest) => bake(request),
  };
  beforeAll(async () => {
    practice.datDir = await ensurePracticeDats(practice.context().cacheDir, () => {});
    library = DatLibrary.open(practice.datDir);
    bake = bakingFrom(library);
  });
  afterAll(() => library?.close());
  return practice;
}

export type Practice = ReturnType<typeof usePractice>;
