import type { ByteStream } from './byte-stream.ts';
import { MAX_RECORD_BYTES, viewOf, type CapturedFrame, type Frames } from './frame.ts';

/** The same in either byte order. */
const SECTION = 0x0a0d0d0a;
const INTERFACE = 1;
const OLD_PACKET = 2;
const SIMPLE_PACKET = 3;
const PACKET = 6;
/** The fixed part of each block that is read. Others are passed over. */
const FIXED_BYTES = new Map([
  [INTERFACE, 8],
  [OLD_PACKET, 20],
  [SIMPLE_PACKET, 4],
  [PACKET, 20],
]);
const BYTE_ORDER_MARK = 0x1a2b3c4d;
const TIME_RESOLUTION_OPTION = 9;
const MAX_INTERFACES = 4096;

interface Interface {
  readonly linkType: number;
  readonly ticksASecond: number;
}

/** The frames of a pcapng, or undefined if its first four bytes are not that format's. */
export function pcapngFrames(magic: DataView, stream: ByteStream): Frames | undefined {
  return magic.getUint32(0) === SECTION ? blocks(magic, stream) : undefined;
}

function* blocks(magic: DataView, stream: ByteStream): Frames {
  let little = true;
  let interfaces: Interface[] = [];
  let unixS = 0;
  for (let start = magic; start.byteLength > 0; start = viewOf(stream.read(4))) {
    // A section's length can be read only after the mark that follows it.
    const isSection = start.byteLength === 4 && start.getUint32(0) === SECTION;
    const lead = viewOf(stream.read(isSection ? 8 : 4));
    if (lead.byteLength < (isSection ? 8 : 4)) return 'cut-short';
    if (isSection) {
      little = lead.getUint32(4, true) === BYTE_ORDER_MARK;
      if (lead.getUint32(4, little) !== BYTE_ORDER_MARK) return 'damaged';
      interfaces = [];
    }
    const type = start.getUint32(0, little);
    const fixedBytes = FIXED_BYTES.get(type);
    // What is left is the body, then the length again.
    const left = lead.getUint32(0, little) - 4 - lead.byteLength;
    if (left < (fixedBytes ?? 0) + 4) return 'damaged';
    if (fixedBytes === undefined) {
      if (!stream.skip(left)) return 'cut-short';
      continue;
    }
    if (left > MAX_RECORD_BYTES || interfaces.length > MAX_INTERFACES) return 'damaged';
    const body = stream.read(left).subarray(0, left - 4);
    if (body.length < left - 4) return 'cut-short';
    if (type === INTERFACE) {
      interfaces.push(readInterface(viewOf(body), little));
      continue;
    }
    const frame =
      type === SIMPLE_PACKET
        ? simpleFrame(body, little, interfaces, unixS)
        : timedFrame(type, body, little, interfaces);
    if (!frame) return 'damaged';
    unixS = frame.unixS;
    yield frame;
  }
  return 'complete';
}

function readInterface(body: DataView, little: boolean): Interface {
  let ticksASecond = 1e6;
  for (let at = 8; at + 4 < body.byteLength;) {
    if (body.getUint16(at, little) === TIME_RESOLUTION_OPTION) {
      const exponent = body.getUint8(at + 4);
      ticksASecond = exponent & 0x80 ? 2 ** (exponent & 0x7f) : 10 ** exponent;
    }
    at += 4 + ((body.getUint16(at + 2, little) + 3) & ~3);
  }
  return { linkType: body.getUint16(0, little), ticksASecond };
}

/** A simple block has no time of its own, and belongs to the first interface. */
function simpleFrame(
  body: Uint8Array,
  little: boolean,
  [source]: readonly Interface[],
  unixS: number,
): CapturedFrame | undefined {
  const bytes = body.subarray(4, 4 + viewOf(body).getUint32(0, little));
  return source && { linkType: source.linkType, unixS, bytes };
}

function timedFrame(
  type: number,
  body: Uint8Array,
  little: boolean,
  interfaces: readonly Interface[],
): CapturedFrame | undefined {
  const view = viewOf(body);
  const source =
    interfaces[type === PACKET ? view.getUint32(0, little) : view.getUint16(0, little)];
  if (!source) return undefined;
  const ticks = view.getUint32(4, little) * 2 ** 32 + view.getUint32(8, little);
  const bytes = body.subarray(20, 20 + view.getUint32(12, little));
  return { linkType: source.linkType, unixS: ticks / source.ticksASecond, bytes };
}
