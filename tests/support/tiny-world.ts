// The tiny records, with a test's own changes, as DAT files or as baked assets.

import { join } from 'node:path';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { DAT_KINDS } from '../../dat-cache/container/layout.ts';
import { writeDat } from '../../dat-cache/container/write-dat.ts';
import type { AssetOf, AssetRequest, AssetSource } from '../../shared/assets/index.ts';
import { decode, encode } from '../../shared/codec/index.ts';
import { recordKind } from '../../shared/records/index.ts';
import { CELL, PORTAL } from './tiny-records.ts';

/** A record replaces the one with its id. `{id, bytes}` is stored as it is, and `{id}` removes. */
export interface Changes {
  portal?: { id: number; [field: string]: unknown }[];
  cell?: { id: number; [field: string]: unknown }[];
}

function entriesOf(file: 'portal' | 'cell', changes: Changes) {
  const records = new Map<number, Changes['cell'][number]>();
  for (const record of [...(file === 'portal' ? PORTAL : CELL), ...(changes[file] ?? [])]) {
    records.set(record.id, record);
  }
  return [...records]
    .filter(([, record]) => Object.keys(record).length > 1)
    .map(([id, record]) => ({
      id,
      bytes: (record.bytes as Uint8Array) ?? encode(recordKind(file, id).codec, record),
    }));
}

export function writeTinyDats(dir: string, changes: Changes = {}, iteration = 1) {
  for (const kind of ['portal', 'cell'] as const) {
    writeDat(join(dir, DAT_KINDS[kind].fileName), { kind, iteration }, entriesOf(kind, changes));
  }
}

/** The bakers over these records, with no files or threads. */
export function tinyWorld(changes: Changes = {}) {
  const reader = (file: 'portal' | 'cell') => {
    const stored = new Map(entriesOf(file, changes).map(({ id, bytes }) => [id, bytes]));
    return (codec, id) => (stored.has(id) ? decode(codec, stored.get(id)) : undefined) as never;
  };
  const source = new RecordSource({ portal: reader('portal'), cell: reader('cell') });
  const baked = <Request extends AssetRequest>(request: Request) =>
    bake(source, request) as AssetOf<Request>;
  const load: AssetSource['load'] = async (request) => {
    try {
      return { ok: true, asset: baked(request) };
    } catch (error) {
      return { ok: false, reason: error.message };
    }
  };
  return { bake: baked, load, faults: () => source.takeFaults() };
}
