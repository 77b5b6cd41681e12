// Every codec, on records that it is led to invent, and then on damaged copies of them.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, DecodeError, encode, Reader } from '../../../shared/codec/index.ts';
import { recordKind } from '../../../shared/records/index.ts';
import { toHex } from '../../support/bytes.ts';
import { survivesDecoding } from '../../support/dat.ts';
import { mutation } from '../../support/mutation.ts';

const TAGS = ['LEAF', 'LEAF', 'LEAF', 'BPIN', 'BPnn', 'BpnN', 'BPOL', 'PORT'];

/** Answers each read with a small number, so that counts and flags are usually plausible. */
class InventingReader extends Reader {
  readonly #next: () => number;
  #peekedAt = -1;

  constructor(choices: number[]) {
    super(new Uint8Array(1 << 16));
    let index = 0;
    this.#next = () => choices[index++] ?? 0;
  }

  override u8 = () => this.#invent(1) % 3;
  override u16 = () => this.#invent(2) % 3;
  override u32 = () => this.#invent(4);
  override f32 = () => this.#invent(4) / 4;

  /** Four bytes are most likely a BSP tag, which is read twice. Others become letters. */
  override bytes(size: number) {
    const fresh = size === 4 && this.offset !== this.#peekedAt;
    this.#peekedAt = this.offset;
    const bytes = super.bytes(size);
    if (size !== 4) bytes.fill(0x61);
    if (fresh) bytes.set(Buffer.from(TAGS[this.#next() % TAGS.length]).reverse());
    return bytes;
  }

  #invent(size: number) {
    this.advance(size);
    return this.#next();
  }
}

function invent(codec, choices: number[]) {
  try {
    return [encode(codec, codec.read(new InventingReader(choices)))];
  } catch (error) {
    if (error instanceof DecodeError) return [];
    throw error;
  }
}

const upTo = (count: number) => [...Array(count).keys()];
const kinds = [
  ...[...upTo(0x80).map((top) => top << 24), ...upTo(0x21).map((low) => 0x0e000000 + low)].map(
    (id) => recordKind('portal', id),
  ),
  ...[0xffff, 0xfffe, 0x100].map((id) => recordKind('cell', id)),
].filter(({ codec }) => codec);

const choice = fc.oneof({ arbitrary: fc.nat(3), weight: 8 }, { arbitrary: fc.nat(26), weight: 1 });
const scripts = await fc.sample(fc.array(choice, { minLength: 20, maxLength: 150, size: 'max' }), {
  seed: 5,
  numRuns: 120,
});

test.each([...new Map(kinds.map(({ name, codec }) => [name, codec]))])('%s', async (_, codec) => {
  const records = scripts.flatMap((choices) => invent(codec, choices));
  expect(records).not.toEqual([]);
  for (const bytes of records)
    expect(toHex(encode(codec, decode(codec, bytes)))).toBe(toHex(bytes));
  await fc.assert(
    fc.property(fc.constantFrom(...records), mutation, (bytes, mutate) =>
      survivesDecoding(codec, mutate(bytes)),
    ),
    { seed: 6, numRuns: 150 },
  );
});
