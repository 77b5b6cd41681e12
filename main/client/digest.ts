// A 32-bit digest of receipts, bit for bit. Recordings store it, so it must never change.

import type { MoveReceipt, ReceiptBatch } from '../../shared/ipc/receipts.ts';

const floats = new Float64Array(7);
const words = new Int32Array(floats.buffer);

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** The first `count` of `floats`. */
function mixFloats(hash: number, count: number): number {
  for (let at = 0; at < count; at++) {
    // A NaN's bits differ between processors.
    if (Number.isNaN(floats[at])) hash = mix(hash, -1);
    else hash = mix(mix(hash, words[2 * at] ?? 0), words[2 * at + 1] ?? 0);
  }
  return hash;
}

function mixNumber(hash: number, value: number): number {
  floats[0] = value;
  return mixFloats(hash, 1);
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number') return mixNumber(hash, value);
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = mix(hash, value.charCodeAt(at));
    return mix(hash, value.length);
  }
  if (typeof value !== 'object' || value === null) return mix(hash, value ? 1 : 2);
  if (Array.isArray(value)) for (const part of value) hash = mixValue(hash, part);
  else for (const key in value) hash = mixValue(hash, (value as Record<string, unknown>)[key]);
  return mix(hash, 3);
}

/** Nearly every receipt is a move, and walking those field by field would cost too much. */
function mixMove(hash: number, move: MoveReceipt): number {
  const { cell, origin, rotation } = move.position;
  hash = mix(mix(mix(mix(hash, move.guid), move.incarnation), move.number), cell);
  for (let axis = 0; axis < 3; axis++) floats[axis] = origin[axis] ?? 0;
  for (let part = 0; part < 4; part++) floats[3 + part] = rotation[part] ?? 0;
  hash = mixFloats(mix(hash, move.snap ? 1 : 0), 7);
  if (move.overlaps) hash = mixValue(hash, move.overlaps);
  return move.playback ? mixValue(hash, move.playback) : hash;
}

export function digestOf(batches: readonly ReceiptBatch[]): number {
  let hash = 0;
  for (const { timeMs, receipts, cues } of batches) {
    hash = mixNumber(hash, timeMs);
    for (const receipt of receipts) {
      hash = receipt.kind === 'move' ? mixMove(hash, receipt) : mixValue(hash, receipt);
    }
    if (cues?.length) hash = mixValue(hash, cues);
  }
  return hash >>> 0;
}
