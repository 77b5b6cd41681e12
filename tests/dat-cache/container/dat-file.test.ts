import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BlockFile } from '../../../dat-cache/container/block-file.ts';
import { DatError } from '../../../dat-cache/container/dat-error.ts';
import { DatFile } from '../../../dat-cache/container/dat-file.ts';
import { indexNode, isLeaf, NODE_BYTES } from '../../../dat-cache/container/layout.ts';
import { Reader } from '../../../shared/codec/index.ts';
import { ITERATION_ID } from '../../../shared/records/index.ts';
import { makeDat, openDat, patchWord, survives } from '../../support/dat.ts';
import { tempDir } from '../../support/temp.ts';
import { mutation } from '../../support/mutation.ts';

const pattern = (size: number, salt = 0) =>
  Uint8Array.from({ length: size }, (_, at) => at * 7 + salt);
/** Spread over all 32 bits and out of order. */
const scattered = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    id: Math.imul(n + 1, 0x9e3779b1) >>> 0,
    bytes: pattern(n % 9, n),
  }));

/** From the start of a node's first block. */
const CHILDREN_AT = 4;
const COUNT_AT = CHILDREN_AT + 62 * 4;
const FIRST_ENTRY_AT = COUNT_AT + 4;

const failsWith = (problem: string, message: RegExp) =>
  expect.objectContaining({ problem, message: expect.stringMatching(message) });

describe('writing and reading', () => {
  test.each(['portal', 'cell', 'language', 'highres'] as const)(
    'an empty %s file knows its kind',
    (kind) => {
      const file = openDat(makeDat(tempDir(), kind, [], 12));
      expect([file.kind, file.iteration]).toEqual([kind, { total: 12, runs: [-12, 1] }]);
    },
  );

  test('records survive at every block boundary, plain or compressed', () => {
    const entries = [0, 1, 251, 252, 253, 504, 505, 200_000].flatMap((size, n) => [
      { id: n * 2 + 1, bytes: pattern(size) },
      { id: n * 2 + 2, bytes: pattern(size), compress: true },
    ]);
    const file = openDat(makeDat(tempDir(), 'cell', entries));
    for (const { id, bytes } of entries) expect(Buffer.compare(file.read(id), bytes)).toBe(0);
    expect(file.find(16).size).toBeLessThan(2000);
  });

  test.each([
    [60, 1],
    [61, 2],
    [3842, 2],
    [3843, 3],
    [9000, 3],
  ])('%i records make a balanced tree of %i levels', (count, levels) => {
    const entries = scattered(count);
    const file = openDat(makeDat(tempDir(), 'cell', entries));
    const ids = [...entries.map(({ id }) => id), ITERATION_ID].sort((a, b) => a - b);
    expect(Array.from(file.entries(), ({ id }) => id)).toEqual(ids);
    expect(entries.filter(({ id, bytes }) => Buffer.compare(file.read(id), bytes) !== 0)).toEqual(
      [],
    );

    const blocks = new BlockFile(file.path);
    const leafDepths = (offset: number, depth: number): number[] => {
      const node = indexNode.read(new Reader(blocks.readChain(offset, NODE_BYTES, 'a node')));
      expect(node.entries.length).toBeGreaterThanOrEqual(depth === 1 ? 1 : 30);
      return isLeaf(node)
        ? [depth]
        : node.children
            .slice(0, node.entries.length + 1)
            .flatMap((child) => leafDepths(child, depth + 1));
    };
    expect(new Set(leafDepths(file.header.rootBlock, 1))).toEqual(new Set([levels]));
    blocks.close();
  });

  test('a failed write leaves the old file and no litter', () => {
    const dir = tempDir();
    const path = makeDat(dir, 'portal', [], 3);
    const twice = { id: 5, bytes: pattern(1) };
    expect(() => makeDat(dir, 'portal', [twice, twice], 4)).toThrow('0x00000005 was given twice');
    expect([readdirSync(dir), openDat(path).iteration.total]).toEqual([['client_portal.dat'], 3]);
  });

  test("DatReaderWriter's leaf marker and retail's header padding are accepted", () => {
    const path = makeDat(tempDir(), 'portal', scattered(3));
    patchWord(path, openDat(path).header.rootBlock + CHILDREN_AT, 0xcdcdcdcd);
    patchWord(path, 0x16c, 0xcdcdcd00);
    const file = openDat(path);
    expect([[...file.entries()].length, file.has(1), file.header.useLru]).toEqual([
      4,
      false,
      false,
    ]);
  });
});

describe('bad files', () => {
  function withRecord(entry = {}) {
    const path = makeDat(tempDir(), 'portal', [{ id: 1, bytes: pattern(3000), ...entry }]);
    const file = openDat(path);
    return { path, root: file.header.rootBlock, start: file.find(1).offset };
  }

  test('a missing file and a folder', () => {
    const dir = tempDir();
    expect(() => DatFile.open(join(dir, 'none.dat'))).toThrow(
      failsWith('missing', /does not exist/),
    );
    expect(() => DatFile.open(dir)).toThrow(failsWith('not-a-dat', /is a folder/));
  });

  test.each([0, 100, 2000])('a file cut to %i bytes', (size) => {
    const { path } = withRecord();
    truncateSync(path, size);
    expect(() => DatFile.open(path)).toThrow(failsWith('truncated', /is truncated/));
  });

  test('some other file, and one from before 2005', () => {
    const path = join(tempDir(), 'portal.dat');
    writeFileSync(path, new Uint8Array(2048));
    expect(() => DatFile.open(path)).toThrow(failsWith('not-a-dat', /not a DAT file/));
    patchWord(path, 0x12c, 0x5442);
    expect(() => DatFile.open(path)).toThrow(failsWith('older-era', /older format/));
  });

  test.each([
    [0x144, 4, /block size of 4/],
    [0x14c, 9, /data set 9/],
  ])('a header with a bad word at %i', (offset, value, message) => {
    const { path } = withRecord();
    patchWord(path, offset, value);
    expect(() => DatFile.open(path)).toThrow(failsWith('damaged', message));
  });

  test('a looping chain spoils only its own record', () => {
    const { path, start } = withRecord();
    patchWord(path, start + 1024, start);
    const file = openDat(path);
    expect(() => file.read(1)).toThrow(
      failsWith('chain-loop', /block chain of record 0x00000001 loops/),
    );
    expect(file.iteration.total).toBe(7);
  });

  test.each([
    [0, /ends early/],
    [0x80000400, /leads outside/],
    [8, /leads outside/],
  ])('a chain that links to %i', (link, message) => {
    const { path, start } = withRecord();
    patchWord(path, start, link);
    expect(() => openDat(path).read(1)).toThrow(failsWith('damaged', message));
  });

  test('a size that the file cannot hold', () => {
    const { path, root } = withRecord();
    patchWord(path, root + FIRST_ENTRY_AT + 12, 0x03000000);
    expect(() => openDat(path).read(1)).toThrow(failsWith('damaged', /impossible size/));
  });

  test('a looping tree stops lookups and listings', () => {
    const { path, root } = withRecord();
    patchWord(path, root + CHILDREN_AT, root);
    const file = openDat(path);
    expect(() => file.read(0)).toThrow(failsWith('index-loop', /B-tree index loops/));
    expect(() => [...file.entries()]).toThrow(failsWith('index-loop', /B-tree index loops/));
  });

  test('a node with too many entries', () => {
    const { path, root } = withRecord();
    patchWord(path, root + COUNT_AT, 62);
    expect(() => openDat(path).read(1)).toThrow(
      failsWith('damaged', /more entries than a node holds/),
    );
  });

  test.each([10, 5_000_001, 0xffffffff])('a stream of 5 MB that claims %i bytes', (claim) => {
    const stored = Buffer.concat([Buffer.alloc(4), deflateSync(Buffer.alloc(5_000_000))]);
    stored.writeUInt32LE(claim);
    const { path, root } = withRecord({ bytes: stored });
    patchWord(path, root + FIRST_ENTRY_AT, 1);
    expect(() => openDat(path).read(1)).toThrow(failsWith('damaged', /does not inflate/));
  });

  test('any damage gives records or a DatError', async () => {
    const entries = scattered(70).map((entry, n) =>
      n < 4 ? { ...entry, bytes: pattern(900), compress: n < 2 } : entry,
    );
    const path = makeDat(tempDir(), 'cell', entries);
    const original = readFileSync(path);
    const { rootBlock } = openDat(path).header;
    const blockStarts = fc
      .integer({ min: 4, max: original.length / 256 - 1 })
      .map((block) => block * 256);
    const structure = fc.oneof(
      blockStarts,
      fc.nat(19).map((word) => 0x140 + word * 4),
      fc.nat(72).map((word) => rootBlock + word * 4),
    );
    const rewiring = fc.array(
      fc.tuple(structure, fc.oneof(blockStarts, fc.constant(rootBlock), fc.nat())),
      { maxLength: 3 },
    );
    await fc.assert(
      fc.property(mutation, rewiring, (mutate, links) => {
        const rewired = Buffer.from(original);
        for (const [at, word] of links) rewired.writeUInt32LE(word, at);
        writeFileSync(path, mutate(rewired));
        survives(() => {
          const file = DatFile.open(path);
          try {
            survives(() => file.iteration, DatError);
            for (const { id } of file.entries()) {
              try {
                file.read(id);
              } catch (error) {
                expect(error).toBeInstanceOf(DatError);
              }
            }
          } finally {
            file.close();
          }
        }, DatError);
      }),
      { seed: 3, numRuns: 600 },
    );
  });
});
