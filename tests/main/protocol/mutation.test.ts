import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromHex } from '../../support/bytes.ts';
import { aceMessages, c2s, s2c } from '../../support/messages.ts';

const { server, client } = aceMessages();
const SEED = 20_001;

const awkwardWord = fc.oneof(
  fc.constantFrom(0, 1, 0x7f, 0x80, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xffffffff),
  fc.nat(40),
  fc.nat(0xffffffff),
);
const edit = fc.record({
  kind: fc.constantFrom('flip', 'flip', 'word', 'word', 'cut', 'drop', 'insert'),
  place: fc.nat(),
  word: awkwardWord,
});

function applyEdit(bytes: number[], { kind, place, word }) {
  const at = place % (bytes.length || 1);
  const wordBytes = [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff);
  if (kind === 'flip') return bytes.toSpliced(at, 1, bytes[at] ^ (1 << (word % 8)));
  if (kind === 'word') return bytes.toSpliced(at & ~3, 4, ...wordBytes);
  if (kind === 'cut') return bytes.slice(0, at);
  if (kind === 'drop') return bytes.toSpliced(at, 4);
  return bytes.toSpliced(at, 0, ...wordBytes);
}

function countValues(value) {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object') return 1;
  return Object.values(value).reduce((sum: number, part) => sum + countValues(part), 0);
}

describe.for([
  ['server', s2c, server],
  ['client', c2s, client],
] as const)('damaged %s messages', ([, side, vectors]) => {
  const originals: number[][] = vectors.map((vector) => [...fromHex(vector.hex)]);
  // Long messages have the most ways to go wrong, so each is picked in proportion to its size.
  const original = fc.oneof(
    ...originals.map((bytes) => ({ arbitrary: fc.constant(bytes), weight: bytes.length })),
  );

  test('give a typed outcome, and any value is bounded by its bytes and can be written', async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(original, fc.array(edit, { minLength: 1, maxLength: 3 }), async (a, b) => {
        const bytes = Uint8Array.from(b.reduce(applyEdit, a));
        const decoded = side.decode(bytes);
        seen.add(decoded.kind);
        if (decoded.kind === 'malformed') expect(decoded.error).toMatch(/at byte \d+/);
        if (decoded.kind !== 'message') return;
        expect(countValues(decoded.message.fields)).toBeLessThanOrEqual(bytes.length);
        // Writing tidies what means nothing, such as stray flags, and after that nothing changes.
        const tidied = side.read(side.read(bytes).again.bytes);
        expect(side.read(tidied.again.bytes).fields).toEqual(tidied.fields);
      }),
      { seed: SEED, numRuns: 6000 },
    );
    expect([...seen].sort()).toEqual(['malformed', 'message', 'unknown']);
  });
});

test('a server message that is cut short is refused, unless it may end there', () => {
  for (const vector of server) {
    const bytes = fromHex(vector.hex);
    for (let length = 0; length < bytes.length; length++) {
      const decoded = s2c.decode(bytes.subarray(0, length));
      if (decoded.kind === 'malformed') continue;
      // Nothing was made up: at most the final padding was missing.
      const again = s2c.write(decoded.message, decoded).bytes;
      expect(again.length - length, decoded.message.name).toBeLessThan(4);
    }
  }
});
