import { expect, test } from 'vitest';
import { digestOf } from '../../../main/client/digest.ts';
import type { MoveReceipt, ReceiptBatch } from '../../../shared/ipc/receipts.ts';

const move: Required<MoveReceipt> = {
  kind: 'move',
  guid: 0x80000001,
  incarnation: 2,
  number: 3,
  position: { cell: 0xa9b40019, origin: [1.5, 2, 3], rotation: [0, 0.6, 0, 0.8] },
  overlaps: [0xa9b4001a],
  playback: { sinceMs: 5, framesPlayed: 0.25, clips: [] },
  snap: false,
};
const batch = {
  timeMs: 100,
  receipts: [move, { kind: 'place', name: 'Ann', appearance: { scale: 1.1 }, lit: true }],
  cues: [{ kind: 'sound', volume: 0.5 }],
} as ReceiptBatch;

/** The value with each of its leaves changed in turn, by as little as can be. */
function* nudged(value, key = '') {
  if (typeof value === 'number') yield Number.isInteger(value) ? value + 1 : value * (1 + 2 ** -52);
  else if (typeof value === 'boolean') yield !value;
  else if (typeof value === 'string') yield `${value}${key}`;
  else {
    for (const [name, part] of Object.entries(value)) {
      for (const other of nudged(part, name)) {
        yield Array.isArray(value) ? value.with(Number(name), other) : { ...value, [name]: other };
      }
    }
  }
}

test('every bit of every field counts', () => {
  const digests = [batch, ...nudged(batch)].map((one) => digestOf([one]));
  expect(digests.length).toBeGreaterThan(20);
  expect(new Set(digests).size).toBe(digests.length);
});

test('the digest is the one that recordings hold', () => {
  expect(digestOf([batch])).toMatchInlineSnapshot(`3768132130`);
});
