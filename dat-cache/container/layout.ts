// The container's fixed structures: its header and the nodes of its B-tree.

import {
  aligned,
  array,
  bool8,
  bytes,
  struct,
  u16,
  u32,
  type Codec,
  type Value,
} from '../../shared/codec/index.ts';
import type { DatKind } from '../../shared/records/kinds.ts';

export const MAGIC = 0x5442;
export const HEADER_OFFSET = 0x140;
export const HEADER_BYTES = 80;
/** Each block opens with the offset of the next one in its chain, or 0. */
export const LINK_BYTES = 4;

/** Four times a 2048 by 2048 true-colour texture. */
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;

export const datHeader = struct({
  magic: u32,
  blockSize: u32,
  fileSize: u32,
  dataSet: u32,
  dataSubset: u32,
  freeHead: u32,
  freeTail: u32,
  freeCount: u32,
  rootBlock: u32,
  newLru: u32,
  oldLru: u32,
  // Retail files fill the padding with 0xCD bytes.
  useLru: aligned(bool8),
  masterMapId: u32,
  engineVersion: u32,
  gameVersion: u32,
  versionMajor: bytes(16),
  versionMinor: u32,
});
export type DatHeader = Value<typeof datHeader>;

/** Each kind of file as the last retail patch left it. */
export const DAT_KINDS = {
  portal: {
    fileName: 'client_portal.dat',
    dataSet: 1,
    dataSubset: 0,
    blockSize: 1024,
    engineVersion: 110,
  },
  cell: {
    fileName: 'client_cell_1.dat',
    dataSet: 2,
    dataSubset: 1,
    blockSize: 256,
    engineVersion: 22,
  },
  language: {
    fileName: 'client_local_English.dat',
    dataSet: 3,
    dataSubset: 1,
    blockSize: 1024,
    engineVersion: 110,
  },
  highres: {
    fileName: 'client_highres.dat',
    dataSet: 1,
    dataSubset: 0x69466948,
    blockSize: 1024,
    engineVersion: 110,
  },
} as const satisfies Record<DatKind, unknown>;

export function kindOf({ dataSet, dataSubset }: DatHeader): DatKind | undefined {
  if (dataSet === DAT_KINDS.portal.dataSet)
    return dataSubset === DAT_KINDS.highres.dataSubset ? 'highres' : 'portal';
  if (dataSet === DAT_KINDS.cell.dataSet) return 'cell';
  return dataSet === DAT_KINDS.language.dataSet ? 'language' : undefined;
}

/** The stored bytes are the plain size, then a zlib stream. */
export const COMPRESSED = 0x1;

const entry = struct({
  flags: u16,
  version: u16,
  id: u32,
  offset: u32,
  size: u32,
  date: u32,
  iteration: u32,
});
export type DatEntry = Value<typeof entry>;

export const MAX_CHILDREN = 62;
export const NODE_BYTES = 1716;

/** Only the first `entries.length + 1` children count, and none in a leaf. */
export interface IndexNode {
  readonly children: readonly number[];
  readonly entries: readonly DatEntry[];
}

/** Unused entries fill the rest of `NODE_BYTES`. */
export const indexNode: Codec<IndexNode> = struct({ children: array(u32, MAX_CHILDREN) })
  .countOf('entries', u32)
  .counted('entries', (count) => array(entry, count));

/** DatReaderWriter fills a leaf's child slots with 0xCD bytes. */
export function isLeaf({ children }: IndexNode): boolean {
  return children[0] === 0 || children[0] === 0xcdcdcdcd;
}
