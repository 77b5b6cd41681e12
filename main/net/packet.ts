// What a datagram holds: a header, optional sections in flag order, then fragments of messages.

import {
  bytes,
  DecodeError,
  f32,
  f64,
  list,
  Reader,
  rest,
  struct,
  u16,
  u32,
  u64,
  Writer,
  type Value,
} from '../../shared/codec/index.ts';
import { FRAGMENT_HEADER_BYTES, fragmentCodec, type Fragment } from './fragments.ts';
import { hash32 } from './hash.ts';

/** The header flags that bring no section with them, and those that are tested by value. */
export const Flag = {
  resend: 0x1,
  keyed: 0x2,
  fragments: 0x4,
  ack: 0x4000,
  disconnect: 0x8000,
} as const;

const PACKET_HEADER_BYTES = 20;
/** The first numbered packet in each direction. */
export const FIRST_SEQUENCE = 2;

const UNDEFINED_FLAGS = 0xf08000f8;
const CHECKSUM_AT = 8;
const SIZE_AT = 16;
/** Stands in the checksum's place while the header is hashed. */
const CHECKSUM_PLACEHOLDER = 0xbadd70dd;

const connectRequest = struct({
  serverTime: f64,
  cookie: u64,
  clientId: u32,
  serverSeed: u32,
  clientSeed: u32,
}).filler(u32, 0);

const netError = struct({ textId: u32, table: u32 });

const head = struct({ sequence: u32, flags: u32 })
  .filler(u32, CHECKSUM_PLACEHOLDER)
  .and({ id: u16, time: u16 })
  .filler(u16, 0)
  .and({ iteration: u16 })
  .flagged('flags', 0x100, { serverSwitch: bytes(8) })
  .flagged('flags', 0x200, { logonAddress: bytes(16) })
  .flagged('flags', 0x800, { referral: bytes(32) })
  .flagged('flags', 0x1000, { requestRetransmit: list(u32, u32) })
  .flagged('flags', 0x2000, { rejectRetransmit: list(u32, u32) })
  .flagged('flags', Flag.ack, { ack: u32 })
  .flagged('flags', 0x10000, { loginRequest: rest })
  .flagged('flags', 0x20000, { worldLoginRequest: u64 })
  .flagged('flags', 0x40000, { connectRequest })
  .flagged('flags', 0x80000, { connectResponse: u64 })
  .flagged('flags', 0x100000, { netError })
  .flagged('flags', 0x200000, { netErrorDisconnect: netError })
  .flagged('flags', 0x400000, { command: bytes(8) })
  .flagged('flags', 0x1000000, { timeSync: f64 })
  .flagged('flags', 0x2000000, { echoRequest: f32 })
  .flagged('flags', 0x4000000, {
    echoResponse: struct({ clientTime: f32, serverMinusClient: f32 }),
  })
  .flagged('flags', 0x8000000, { flow: struct({ bytes: u32, interval: u16 }) });

export type ConnectRequest = Value<typeof connectRequest>;
export type Packet = Value<typeof head> & { readonly fragments: readonly Fragment[] };
/** A packet to be sent. Absent header fields are zero, and flags follow from the contents. */
export type PacketDraft = Partial<Packet>;

export interface ReceivedPacket {
  readonly packet: Packet;
  /** The key that makes the checksum right. A sound packet without the keyed flag gives 0. */
  readonly key: number;
}

export const hasFlag = (packet: Packet, flag: number) => (packet.flags & flag) !== 0;

/** Whether the sender is ending the session. */
export const saysGoodbye = (packet: Packet) =>
  hasFlag(packet, Flag.disconnect) || packet.netErrorDisconnect !== undefined;

/** A plain ack or resend request carries the sender's last number rather than one of its own. */
export const repeatsSequence = (packet: Packet) =>
  !hasFlag(packet, Flag.keyed) &&
  (packet.flags === Flag.ack || packet.requestRetransmit !== undefined);

/** The sections hash as one block, and each fragment's header and body on their own. */
function payloadHash(datagram: Uint8Array, headEnd: number, fragments: readonly Fragment[]) {
  let sum = hash32(datagram.subarray(PACKET_HEADER_BYTES, headEnd));
  let at = headEnd;
  for (const { body } of fragments) {
    sum += hash32(datagram.subarray(at, at + FRAGMENT_HEADER_BYTES)) + hash32(body);
    at += FRAGMENT_HEADER_BYTES + body.length;
  }
  return sum >>> 0;
}

export function encodePacket(draft: PacketDraft, key?: number): Uint8Array {
  const { fragments = [], flags = 0 } = draft;
  const implied =
    (fragments.length > 0 ? Flag.fragments : 0) | (key === undefined ? 0 : Flag.keyed);
  const writer = new Writer();
  head.write(writer, {
    sequence: 0,
    id: 0,
    time: 0,
    iteration: 0,
    ...draft,
    flags: flags | implied,
  });
  const headEnd = writer.offset;
  for (const fragment of fragments) fragmentCodec.write(writer, fragment);

  const datagram = writer.finish();
  const view = new DataView(datagram.buffer);
  view.setUint16(SIZE_AT, datagram.length - PACKET_HEADER_BYTES, true);
  const headerHash = hash32(datagram.subarray(0, PACKET_HEADER_BYTES));
  const keyedHash = payloadHash(datagram, headEnd, fragments) ^ (key ?? 0);
  view.setUint32(CHECKSUM_AT, headerHash + keyedHash, true);
  return datagram;
}

/** How long the packet at the start of `datagram` says that it is, if its header is plausible. */
function declaredLength(datagram: Uint8Array): number | undefined {
  if (datagram.length < PACKET_HEADER_BYTES) return undefined;
  const { view } = new Reader(datagram);
  if (view.getUint32(4, true) & UNDEFINED_FLAGS) return undefined;
  return PACKET_HEADER_BYTES + view.getUint16(SIZE_AT, true);
}

/** Undefined for a malformed datagram. Bytes past the declared size are ignored, as ACE does. */
export function decodePacket(datagram: Uint8Array): ReceivedPacket | undefined {
  const length = declaredLength(datagram);
  if (length === undefined || length > datagram.length) return undefined;
  const reader = new Reader(datagram.subarray(0, length));
  try {
    const fields = head.read(reader);
    const headEnd = reader.offset;
    const fragments: Fragment[] = [];
    if (fields.flags & Flag.fragments) {
      while (reader.remaining > 0) fragments.push(fragmentCodec.read(reader));
    }
    if (reader.remaining > 0) return undefined;

    const checksum = reader.view.getUint32(CHECKSUM_AT, true);
    const headerHash =
      hash32(datagram.subarray(0, PACKET_HEADER_BYTES)) - checksum + CHECKSUM_PLACEHOLDER;
    const key = ((checksum - headerHash) ^ payloadHash(datagram, headEnd, fragments)) >>> 0;
    return { packet: Object.assign(fields, { fragments }), key };
  } catch (error) {
    if (error instanceof DecodeError) return undefined;
    throw error;
  }
}
