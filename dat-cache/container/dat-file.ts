import { inflateSync } from 'node:zlib';
import { decode, DecodeError, Reader } from '../../shared/codec/index.ts';
import { hex } from '../../shared/hex.ts';
import { iteration, ITERATION_ID, type Iteration } from '../../shared/records/iteration.ts';
import type { DatKind } from '../../shared/records/kinds.ts';
import { BlockFile } from './block-file.ts';
import { DatError } from './dat-error.ts';
import {
  COMPRESSED,
  indexNode,
  isLeaf,
  MAX_RECORD_BYTES,
  NODE_BYTES,
  type DatEntry,
  type DatHeader,
  type IndexNode,
} from './layout.ts';

/** Retail's 805,000 cell records need four levels. */
const MAX_DEPTH = 32;
const CACHED_NODES = 1024;

/** One DAT file, read by range and never written. Failures are `DatError`s. */
export class DatFile {
  readonly path: string;
  readonly header: DatHeader;
  readonly kind: DatKind;
  readonly sizeBytes: number;
  readonly modifiedMs: number;
  readonly #blocks: BlockFile;
  /** Least recently used first. */
  readonly #nodes = new Map<number, IndexNode>();

  static open(path: string): DatFile {
    return new DatFile(new BlockFile(path));
  }

  private constructor(blocks: BlockFile) {
    this.#blocks = blocks;
    this.path = blocks.path;
    this.header = blocks.header;
    this.kind = blocks.kind;
    this.sizeBytes = blocks.sizeBytes;
    this.modifiedMs = blocks.modifiedMs;
  }

  get iteration(): Iteration {
    const bytes = this.read(ITERATION_ID);
    if (!bytes) throw this.#blocks.damaged('it has no iteration record');
    try {
      return decode(iteration, bytes);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      throw this.#blocks.damaged('its iteration record is malformed');
    }
  }

  /** The same for every copy of the file, on any machine. */
  get identity(): string {
    const { total } = this.iteration;
    return `iteration ${total}, ${this.sizeBytes} bytes, digest ${this.#blocks.sampleDigest()}`;
  }

  has(id: number): boolean {
    return this.find(id) !== undefined;
  }

  /** A record's bytes, inflated if they are stored compressed. */
  read(id: number): Uint8Array | undefined {
    const entry = this.find(id);
    return entry && this.readEntry(entry);
  }

  find(id: number): DatEntry | undefined {
    const wanted = id >>> 0;
    const visited = new Set<number>();
    let offset = this.header.rootBlock;
    for (;;) {
      this.#visit(offset, visited, visited.size);
      const node = this.#cachedNode(offset);
      const found = node.entries.findIndex((entry) => entry.id >= wanted);
      const slot = found < 0 ? node.entries.length : found;
      if (node.entries[slot]?.id === wanted) return node.entries[slot];
      if (isLeaf(node)) return undefined;
      offset = node.children[slot] ?? 0;
    }
  }

  /** Every entry in id order, read as it is asked for. */
  entries(): Generator<DatEntry> {
    return this.#entriesUnder(this.header.rootBlock, new Set(), 0);
  }

  readEntry({ id, offset, size, flags }: DatEntry): Uint8Array {
    const what = `record ${hex(id)}`;
    const stored = this.#blocks.readChain(offset, size, what);
    if (!(flags & COMPRESSED)) return stored;
    const plain = inflate(stored);
    if (!plain)
      throw this.#blocks.damaged(`compressed ${what} does not inflate to its stated size`);
    return plain;
  }

  close(): void {
    this.#blocks.close();
    this.#nodes.clear();
  }

  *#entriesUnder(offset: number, visited: Set<number>, depth: number): Generator<DatEntry> {
    this.#visit(offset, visited, depth);
    const node = this.#readNode(offset);
    if (isLeaf(node)) return yield* node.entries;
    for (const [slot, child] of node.children.slice(0, node.entries.length + 1).entries()) {
      yield* this.#entriesUnder(child, visited, depth + 1);
      const entry = node.entries[slot];
      if (entry) yield entry;
    }
  }

  #visit(offset: number, visited: Set<number>, depth: number): void {
    if (visited.has(offset)) {
      throw new DatError('index-loop', `${this.path} is damaged: its B-tree index loops.`);
    }
    if (depth >= MAX_DEPTH)
      throw this.#blocks.damaged(`its B-tree index passes ${MAX_DEPTH} levels`);
    visited.add(offset);
  }

  #cachedNode(offset: number): IndexNode {
    const node = this.#nodes.get(offset) ?? this.#readNode(offset);
    this.#nodes.delete(offset);
    this.#nodes.set(offset, node);
    for (const oldest of this.#nodes.keys()) {
      if (this.#nodes.size <= CACHED_NODES) break;
      this.#nodes.delete(oldest);
    }
    return node;
  }

  #readNode(offset: number): IndexNode {
    const what = `the index node at ${hex(offset)}`;
    try {
      return indexNode.read(new Reader(this.#blocks.readChain(offset, NODE_BYTES, what)));
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      throw this.#blocks.damaged(`${what} claims more entries than a node holds`);
    }
  }
}

/** Memory grows with what the stream really yields, and stops at the stated size. */
function inflate(stored: Uint8Array): Uint8Array | undefined {
  try {
    const size = new Reader(stored).u32();
    if (size > MAX_RECORD_BYTES) return undefined;
    const plain = inflateSync(stored.subarray(4), { maxOutputLength: Math.max(size, 1) });
    return plain.length === size ? new Uint8Array(plain) : undefined;
  } catch {
    return undefined;
  }
}
