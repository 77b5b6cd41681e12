import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import type { HostContext } from '../../main/hosts/runtime/context.ts';
import { ensurePracticeDats } from '../../main/practice/world/index.ts';
import { assetKey, type AssetOutcome, type AssetRequest } from '../../shared/assets/index.ts';

/** A player's folder with the practice DATs in it. */
export function usePractice() {
  const baked = new Map<string, AssetOutcome>();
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
    /** For ACDREAM_HOME: the shared cache, with settings, recordings and crashes of its own. */
    freshHome() {
      const home = mkdtempSync(join(practice.home, 'home-'));
      symlinkSync(join(practice.home, 'cache'), join(home, 'cache'), 'junction');
      return home;
    },
    get identities() {
      return library.identities();
    },
    get iterations() {
      return library.iterations;
    },
    /** Bakes on the spot, for tests on virtual time. */
    load(request: AssetRequest): AssetOutcome {
      const key = assetKey(request);
      try {
        if (!baked.has(key)) {
          baked.set(key, { ok: true, asset: bake(new RecordSource(library), request) });
        }
      } catch (error) {
        baked.set(key, { ok: false, reason: error.message });
      }
      return baked.get(key);
    },
  };
  beforeAll(async () => {
    practice.datDir = await ensurePracticeDats(practice.context().cacheDir, () => {});
    library = DatLibrary.open(practice.datDir);
  });
  afterAll(() => library?.close());
  return practice;
}

export type Practice = ReturnType<typeof usePractice>;
