// A player's own DAT files, named by ACDREAM_DAT_DIR. They are only read.

import { resolve } from 'node:path';
import { describe, test } from 'vitest';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { openOptionalDat } from '../../dat-cache/container/dat-folder.ts';
import type { DatLibrary } from '../../dat-cache/dat-library.ts';
import { resolveDatDir } from '../../main/hosts/launcher/dat-search.ts';
import { typedPath } from '../../main/hosts/runtime/typed-path.ts';
import { assetKey, type AssetRequest } from '../../shared/assets/index.ts';
import { recordKind, type DatKind } from '../../shared/records/kinds.ts';

/** Retail's files are over a gigabyte. */
const PATIENCE_MS = 30 * 60_000;

export function describeOwnDats(title: string, body: (dir: string) => void) {
  const named = process.env.ACDREAM_DAT_DIR;
  if (!named) {
    return test(title, ({ skip }) => skip('set ACDREAM_DAT_DIR to the folder of your DAT files'));
  }
  // npm moves to the project's root, but the path is meant from where it was typed.
  const dir = resolveDatDir(resolve(process.env.INIT_CWD ?? '', typedPath(named)));
  describe(title, { timeout: PATIENCE_MS }, () => body(dir));
}

/** The ids of a file's records that have contents, by the name of their kind. */
export function idsByKind(dir: string, kind: DatKind): Map<string, number[]> {
  const file = openOptionalDat(dir, kind);
  try {
    const ids = file.entries().flatMap(({ id, size }) => (size > 0 ? [id] : []));
    return Map.groupBy(ids, (id) => recordKind(kind, id).name);
  } finally {
    file.close();
  }
}

/** So many, evenly spaced. */
export function spread<Item>(items: readonly Item[] = [], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, n) => items[Math.floor((n * items.length) / count)]);
}

/** A record that the files lack costs a placeholder by design. Any other fault is a failure. */
export function bakeAll(library: DatLibrary, requests: readonly AssetRequest[]) {
  const source = new RecordSource(library);
  const [failures, lacking] = [new Set<string>(), new Set<string>()];
  let baked = 0;
  for (const request of requests) {
    const faults: string[] = [];
    try {
      bake(source, request);
      baked++;
    } catch (error) {
      faults.push(error.message);
    }
    for (const fault of [...faults, ...source.takeFaults()]) {
      if (fault.endsWith(' is missing')) lacking.add(fault);
      else failures.add(`${assetKey(request)}: ${fault}`);
    }
  }
  return { baked, failures: [...failures], lacking: [...lacking] };
}
