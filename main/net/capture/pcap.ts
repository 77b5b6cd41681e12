import type { ByteStream } from './byte-stream.ts';
import { MAX_RECORD_BYTES, viewOf, type Frames } from './frame.ts';

export const PCAP_MAGIC = 0xa1b2c3d4;
const TICKS_A_SECOND = new Map([
  [PCAP_MAGIC, 1e6],
  [0xa1b23c4d, 1e9],
]);
const HEADER_AFTER_MAGIC_BYTES = 20;
const RECORD_HEADER_BYTES = 16;

/** The frames of a classic pcap, or undefined if its first four bytes are not that format's. */
export function pcapFrames(magic: DataView, stream: ByteStream): Frames | undefined {
  for (const little of [true, false]) {
    const ticksASecond = TICKS_A_SECOND.get(magic.getUint32(0, little));
    if (ticksASecond) return records(stream, little, ticksASecond);
  }
  return undefined;
}

function* records(stream: ByteStream, little: boolean, ticksASecond: number): Frames {
  const header = viewOf(stream.read(HEADER_AFTER_MAGIC_BYTES));
  if (header.byteLength < HEADER_AFTER_MAGIC_BYTES) return 'cut-short';
  // The high bits say whether frames end in a check sequence.
  const linkType = header.getUint32(16, little) & 0xffff;
  for (;;) {
    const record = viewOf(stream.read(RECORD_HEADER_BYTES));
    if (record.byteLength === 0) return 'complete';
    if (record.byteLength < RECORD_HEADER_BYTES) return 'cut-short';
    const size = record.getUint32(8, little);
    if (size > MAX_RECORD_BYTES) return 'damaged';
    const bytes = stream.read(size);
    if (bytes.length < size) return 'cut-short';
    const unixS = record.getUint32(0, little) + record.getUint32(4, little) / ticksASecond;
    yield { linkType, unixS, bytes };
  }
}
