// Bytes put together from the format's description, for what the reference files do not hold.

import { expect, test } from 'vitest';
import { decode, encode, type Codec } from '../../../shared/codec/index.ts';
import {
  cellBsp,
  drawingBsp,
  hook,
  iteration,
  keyframe,
  motionKey,
  obfuscatedText,
  packedCount,
  packFrames,
  packVertices,
  physicsBsp,
  polygon,
  recordKind,
  relativeId,
  spellTable,
  tabooTable,
  text,
  unpackFrames,
  vertexFinder,
  vertices,
  wideText,
} from '../../../shared/records/index.ts';
import { fromHex, toHex } from '../../support/bytes.ts';

const zeros = (count: number) => '00'.repeat(count);
const tag = (letters: string) => toHex(Buffer.from(letters).reverse());
const LEAF = `${tag('LEAF')}07000000`;

test.each<[string, Codec<unknown>, string, unknown]>([
  ['a one-byte count', packedCount, '7f', 0x7f],
  ['a two-byte count', packedCount, 'bfff', 0x3fff],
  ['a four-byte count', packedCount, 'c0000140', 0x4001],
  ['the largest count', packedCount, 'ffffffff', 0x3fffffff],
  ['the last short id', relativeId(0x05000000), 'ff3f', 0x05003fff],
  ['the first long id', relativeId(0x05000000), '00800040', 0x05004000],
  ['accented text', text, '0100e900', 'é'],
  ['very long text', text, `ffff00000100${'61'.repeat(0x10000)}0000`, 'a'.repeat(0x10000)],
  ['obfuscated text', obfuscatedText, '02001429', 'A’'],
  ['wide text', wideText, '024100e565', 'A日'],
  [
    'iterations with a gap',
    iteration,
    '04000000fdffffff0100000009000000',
    { total: 4, runs: [-3, 1, 9] },
  ],
  ['a hook that does nothing', hook, zeros(8), { type: 0, direction: 0 }],
  [
    "retail's part swap",
    hook,
    '050000000100000002b40b00',
    { replacement: { part: 2, gfxObj: 0x01000bb4 } },
  ],
  [
    "a tool's part swap",
    hook,
    '05000000010000000200b40b',
    { replacement: { part: 2, gfxObj: 0x01000bb4 } },
  ],
  ['a blocking particle', hook, `1a000000${zeros(40)}09000000`, { emitterSlot: 9 }],
  [
    'a tweaked sound',
    hook,
    `15000000${zeros(8)}0000003f000040400000803f`,
    { probability: 0.5, priority: 3 },
  ],
  ['back UVs alone', polygon, '01040200000000000100050003', { vertexIds: [5], backUvIndices: [3] }],
  ['a negative child', cellBsp, `${tag('BpIN')}${zeros(16)}${LEAF}`, { negative: { index: 7 } }],
  [
    'a childless node with a junk plane',
    drawingBsp,
    `${tag('BPOL')}${'cd'.repeat(16)}${zeros(16)}010000000400`,
    { polygonIds: [4] },
  ],
  [
    'a portal node',
    drawingBsp,
    `${tag('PORT')}${zeros(16)}${LEAF}${LEAF}${zeros(16)}0100000001000000040005000600`,
    { polygonIds: [4], portals: [{ polygonId: 5, portalIndex: 6 }] },
  ],
  [
    'a spell table from before sets',
    spellTable,
    '0e00000e00000100',
    { spells: { entries: new Map() } },
  ],
])('%s', (_, codec, stored, expected) => {
  const value = decode(codec, fromHex(stored));
  expect({ value }).toMatchObject({ value: expected });
  expect(toHex(encode(codec, value))).toBe(stored);
});

test('a counted terminator is not part of the text', () => {
  expect([decode(text, fromHex('02006100')), decode(text, fromHex('01000000'))]).toEqual(['a', '']);
});

test("a taboo entry's fixed words are the header of an inner table", () => {
  const { audiences } = decode(
    tabooTable,
    fromHex('1e00000e' + '0101' + '02000000' + '010101000000' + '01000000' + '02782a'),
  );
  expect(audiences.entries.get(2).entries.get(1)).toEqual(['x*']);
});

test('trees refuse foreign nodes and endless depth', () => {
  expect(() => decode(physicsBsp, fromHex(`${tag('PORT')}${zeros(64)}`))).toThrow('not a node');
  expect(() => decode(cellBsp, fromHex(`${tag('BPnn')}${zeros(16)}`.repeat(50_000)))).toThrow(
    'nesting passes',
  );
});

test('keyframes store w first and hold it last', () => {
  const frame = { origin: [1, 2, 3], rotation: [4, 5, 6, 7] } as const;
  const stored = encode(keyframe(2), { partFrames: packFrames([frame, frame]), hooks: [] });
  expect([...new Float32Array(stored.buffer, 28, 7)]).toEqual([1, 2, 3, 7, 4, 5, 6]);
  expect(unpackFrames(decode(keyframe(2), stored).partFrames)).toEqual([frame, frame]);
});

test('vertices are found by id, each with its own UVs', () => {
  const bare = { position: [1, 2, 3], normal: [0, 0, 1], uvs: [] } as const;
  const mapped = {
    position: [4, 5, 6],
    normal: [1, 0, 0],
    uvs: [
      [0, 1],
      [2, 3],
    ],
  } as const;
  const stored = encode(vertices, { ...packVertices([bare, mapped]), ids: Uint16Array.of(9, 4) });
  expect([9, 4, 0].map(vertexFinder(decode(vertices, stored)))).toEqual([bare, mapped, undefined]);
});

test('a motion key joins a stance and a command', () => {
  expect(motionKey(0x8000003d, 0x45000005)).toBe(0x003d0005);
});

test.each([
  ['cell', 0xffff0001, 'Iteration'],
  ['cell', 0x0100ffff, 'LandBlock'],
  ['portal', 0x0100ffff, 'GfxObj'],
  ['cell', 0xa9b4fffe, 'LandBlockInfo'],
  ['cell', 0xa9b40100, 'EnvCell'],
  ['cell', 0xa9b40019, 'Unknown'],
  ['highres', 0x06000001, 'RenderSurface'],
  ['language', 0x2300000e, 'StringTable'],
  ['portal', 0x0e000099, 'Unknown'],
] as const)('in the %s file, %i is of type %s', (file, id, name) => {
  expect(recordKind(file, id).name).toBe(name);
});
