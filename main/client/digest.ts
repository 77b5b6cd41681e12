// A 32-bit digest of receipts, bit for bit. Recordings store it, so it must never change.

import type { MoveReceipt, ReceiptBatch } from '../../shared/ipc/receipts.ts';

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixNumber(hash: number, value: number): number {
  // A NaN's bits differ between processors.
  if (Number.isNaN(value)) return mix(hash, -1);
  float[0] = value;
  return mix(mix(hash, words[0] ?? 0), words[1] ?? 0);
}

function mixNumbers(hash: number, values: readonly number[]): number {
  for (const value of values) hash = mixNumber(hash, value);
  return hash;
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number') return mixNumber(hash, value);
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = mix(hash, value.charCodeAt(at));
    return mix(hash, value.length);
  }
  if (typeof value !== 'object' || value === null) return mix(hash, value ? 1 : 2);
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    hash = mixValue(hash, part);
  }
  return mix(hash, 3);
}

/** Nearly every receipt is a move, and walking those field by field would cost too much. */
function mixMove(hash: number, move: MoveReceipt): number {
  const { cell, origin, rotation } = move.position;
  hash = mix(mix(mix(mix(hash, move.guid), move.incarnation), move.number), cell);
  hash = mixNumbers(mixNumbers(mix(hash, Number(move.snap)), origin), rotation);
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
