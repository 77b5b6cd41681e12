import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { encode, u32 } from '../../shared/codec/index.ts';
import { hex } from '../../shared/hex.ts';
import { iteration, ITERATION_ID } from '../../shared/records/iteration.ts';
import type { DatKind } from '../../shared/records/kinds.ts';
import {
  COMPRESSED,
  DAT_KINDS,
  datHeader,
  HEADER_OFFSET,
  indexNode,
  LINK_BYTES,
  MAGIC,
  MAX_CHILDREN,
  MAX_RECORD_BYTES,
  NODE_BYTES,
  type DatEntry,
} from './layout.ts';

export interface NewEntry {
  readonly id: number;
  readonly bytes: Uint8Array;
  /** ACE cannot read compressed entries. */
  readonly compress?: boolean;
}

export interface DatDescription {
  readonly kind: DatKind;
  readonly iteration: number;
}

const FIRST_BLOCK = 1024;
const RETAIL_MINOR_VERSION = 6657;
const RECORD_VERSION = 2;

/**
 * Writes a whole DAT file, with its iteration record, and moves it into place once it is complete.
 * Entries may come in any order, and are not held in memory. The same input gives the same bytes.
 */
export function writeDat(
  path: string,
  description: DatDescription,
  entries: Iterable<NewEntry>,
): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      writeContents(descriptor, description, entries);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeContents(
  descriptor: number,
  { kind, iteration: total }: DatDescription,
  entries: Iterable<NewEntry>,
): void {
  const { blockSize, dataSet, dataSubset, engineVersion } = DAT_KINDS[kind];
  writeFileSync(descriptor, new Uint8Array(FIRST_BLOCK));
  let fileSize = FIRST_BLOCK;

  const appendChain = (bytes: Uint8Array): number => {
    const start = fileSize;
    const chain = chainOf(bytes, start, blockSize);
    writeFileSync(descriptor, chain);
    fileSize += chain.length;
    return start;
  };

  const index = new Map<number, DatEntry>();
  const add = ({ id, bytes, compress }: NewEntry) => {
    if (index.has(id)) throw new RangeError(`Record ${hex(id)} was given twice.`);
    if (bytes.length > MAX_RECORD_BYTES) throw new RangeError(`Record ${hex(id)} is too large.`);
    const stored = compress
      ? Buffer.concat([encode(u32, bytes.length), deflateSync(bytes)])
      : bytes;
    index.set(id, {
      flags: compress ? COMPRESSED : 0,
      version: RECORD_VERSION,
      id,
      offset: appendChain(stored),
      size: stored.length,
      date: 0,
      iteration: total,
    });
  };
  add({ id: ITERATION_ID, bytes: encode(iteration, { total, runs: [-total, 1] }) });
  for (const entry of entries) add(entry);

  const sorted = [...index.values()].sort((a, b) => a.id - b.id);
  let childSpan = 1;
  while (childSpan * MAX_CHILDREN <= sorted.length) childSpan *= MAX_CHILDREN;
  const rootBlock = writeTree(sorted, childSpan, appendChain);

  const header = encode(datHeader, {
    magic: MAGIC,
    blockSize,
    fileSize,
    dataSet,
    dataSubset,
    freeHead: 0,
    freeTail: 0,
    freeCount: 0,
    rootBlock,
    newLru: 0,
    oldLru: 0,
    useLru: false,
    masterMapId: 0,
    engineVersion,
    gameVersion: 0,
    versionMajor: new Uint8Array(16),
    versionMinor: RETAIL_MINOR_VERSION,
  });
  writeSync(descriptor, header, 0, header.length, HEADER_OFFSET);
}

/** Consecutive blocks from `start`. An empty record still takes one. */
function chainOf(bytes: Uint8Array, start: number, blockSize: number): Buffer {
  const payload = blockSize - LINK_BYTES;
  const count = Math.max(1, Math.ceil(bytes.length / payload));
  const chain = Buffer.alloc(count * blockSize);
  for (let block = 0; block < count; block++) {
    const at = block * blockSize;
    if (block + 1 < count) chain.writeUInt32LE(start + at + blockSize, at);
    chain.set(bytes.subarray(block * payload, (block + 1) * payload), at + LINK_BYTES);
  }
  return chain;
}

/**
 * Writes a subtree and returns its root's offset. A full child holds `childSpan - 1` entries.
 * Sharing them evenly among the fewest children leaves every node at least half full.
 */
function writeTree(
  sorted: readonly DatEntry[],
  childSpan: number,
  appendChain: (bytes: Uint8Array) => number,
): number {
  const children = new Array<number>(MAX_CHILDREN).fill(0);
  const entries = childSpan === 1 ? [...sorted] : [];
  const childCount = childSpan === 1 ? 0 : Math.ceil((sorted.length + 1) / childSpan);
  const boundary = (child: number) => Math.floor(((sorted.length + 1) * child) / childCount);
  for (let child = 0; child < childCount; child++) {
    const end = boundary(child + 1) - 1;
    children[child] = writeTree(
      sorted.slice(boundary(child), end),
      childSpan / MAX_CHILDREN,
      appendChain,
    );
    const separator = sorted[end];
    if (separator) entries.push(separator);
  }
  const node = new Uint8Array(NODE_BYTES);
  node.set(encode(indexNode, { children, entries }));
  return appendChain(node);
}
