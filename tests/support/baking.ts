import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import { ensurePracticeDats } from '../../main/practice/world/index.ts';
import { assetKey, type AssetOutcome, type AssetRequest } from '../../shared/assets/index.ts';

/** Bakes each asset once, on the spot, for clients on virtual time. */
export function bakingFrom(library: DatLibrary) {
  const baked = new Map<string, AssetOutcome>();
  const attempt = (request: AssetRequest): AssetOutcome => {
    try {
      return { ok: true, asset: bake(new RecordSource(library), request) };
    } catch (error) {
      return { ok: false, reason: error.message };
    }
  };
  return (request: AssetRequest) => {
    const key = assetKey(request);
    if (!baked.has(key)) baked.set(key, attempt(request));
    return baked.get(key);
  };
}

/** The practice DATs for a benchmark, which has no test run to share them with. */
export async function withPractice<T>(use: (practice) => T | Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), 'acdream-bench-'));
  const datDir = await ensurePracticeDats(process.env.ACDREAM_TEST_CACHE ?? home, () => {});
  const library = DatLibrary.open(datDir);
  try {
    const { iterations } = library;
    return await use({ home, datDir, library, iterations, load: bakingFrom(library) });
  } finally {
    library.close();
    rmSync(home, { recursive: true, force: true });
  }
}
