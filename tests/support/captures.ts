// Builds capture files in the shapes that people's tools write, apart from our own writer.

import { logging, Network, numberedMessage, perfect, type Passage } from './network.ts';

export interface Udp {
  readonly from: [host: number, port: number];
  readonly to: [host: number, port: number];
  readonly payload: Uint8Array;
  readonly atMs: number;
}

const word = (size: number, value: number, little = false) => {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntBE(value, 0, size);
  return little ? bytes.reverse() : bytes;
};
const zeros = (size: number) => Buffer.alloc(size);
const join = (...parts: Uint8Array[]) => Buffer.concat(parts);

function udpHeader({ from, to }: Udp, length: number) {
  return join(word(2, from[1]), word(2, to[1]), word(2, length), zeros(2));
}

export function ipv4(
  udp: Udp,
  { length = 8 + udp.payload.length, protocol = 17, options = 0 } = {},
) {
  return join(
    Uint8Array.of(0x45 + options / 4, 0),
    word(2, length && length + 20 + options),
    zeros(4),
    Uint8Array.of(64, protocol, 0, 0, 10, 0, 0, udp.from[0], 10, 0, 0, udp.to[0]),
    zeros(options),
    udpHeader(udp, length),
    udp.payload,
  );
}

/** With a hop-by-hop header before the UDP one. */
export function ipv6(udp: Udp) {
  const address = ([host]: Udp['from']) => join(word(1, 0xfd), zeros(14), word(1, host));
  return join(
    word(4, 0x60000000),
    word(2, 16 + udp.payload.length),
    Uint8Array.of(0, 64),
    address(udp.from),
    address(udp.to),
    Uint8Array.of(17, 0, 1, 4, 0, 0, 0, 0),
    udpHeader(udp, 8 + udp.payload.length),
    udp.payload,
  );
}

const etherType = (ip: Uint8Array) => word(2, ip[0] >> 4 === 6 ? 0x86dd : 0x0800);

export const LINKS: Record<string, [type: number, wrap: (ip: Uint8Array) => Uint8Array]> = {
  ethernet: [1, (ip) => join(zeros(12), etherType(ip), ip)],
  'tagged ethernet with a trailer': [
    1,
    (ip) => join(zeros(12), word(4, 0x81000005), etherType(ip), ip, word(4, 0xdeadbeef)),
  ],
  'BSD loopback': [0, (ip) => join(word(4, 2, true), ip)],
  'OpenBSD loopback': [108, (ip) => join(word(4, 2), ip)],
  'raw IP': [101, (ip) => ip],
  'Linux cooked': [113, (ip) => join(zeros(14), etherType(ip), ip)],
  'Linux cooked 2': [276, (ip) => join(etherType(ip), zeros(18), ip)],
};

export type Frames = { bytes: Uint8Array; atMs: number }[];

export function pcap(linkType: number, frames: Frames, { little = true, nano = false } = {}) {
  const u32 = (value: number) => word(4, value, little);
  const version = join(word(2, 2, little), word(2, 4, little));
  const records = frames.flatMap(({ bytes, atMs }) => [
    u32(Math.floor(atMs / 1000)),
    u32((atMs % 1000) * (nano ? 1e6 : 1e3)),
    u32(bytes.length),
    u32(bytes.length),
    bytes,
  ]);
  const magic = u32(nano ? 0xa1b23c4d : 0xa1b2c3d4);
  return Buffer.concat([magic, version, zeros(8), u32(65535), u32(linkType), ...records]);
}

/** Timed frames go on a second interface that counts in milliseconds, among unread blocks. */
export function pcapng(linkType: number, frames: Frames, { little = true, block = 6 } = {}) {
  const u16 = (value: number) => word(2, value, little);
  const u32 = (value: number) => word(4, value, little);
  const wrap = (type: number, ...parts: Uint8Array[]) => {
    const body = join(...parts);
    const length = u32(12 + ((body.length + 3) & ~3));
    return join(u32(type), length, body, zeros(-body.length & 3), length);
  };
  const name = join(u16(2), u16(3), Buffer.from('lo0\0'));
  const milliseconds = join(u16(9), u16(1), Uint8Array.of(3, 0, 0, 0), zeros(4));
  const packet = ({ bytes, atMs }: Frames[0]) => {
    if (block === 3) return wrap(3, u32(bytes.length), bytes);
    const source = block === 6 ? u32(1) : join(u16(1), u16(7));
    return wrap(block, source, u32(0), u32(atMs), u32(bytes.length), u32(bytes.length), bytes);
  };
  return Buffer.concat([
    wrap(0x0a0d0d0a, u32(0x1a2b3c4d), u16(1), u16(0), Buffer.alloc(8, 0xff)),
    wrap(1, u16(block === 3 ? linkType : 147), zeros(6)),
    wrap(1, u16(linkType), zeros(6), name, milliseconds),
    wrap(4, zeros(4)),
    ...frames.map(packet),
    wrap(5, zeros(12)),
  ]);
}

export const ethernetFrames = (datagrams: Udp[]): Frames =>
  datagrams.map((udp) => ({ bytes: LINKS.ethernet[1](ipv4(udp)), atMs: udp.atMs }));

export const ethernetPcap = (datagrams: Udp[]) => pcap(1, ethernetFrames(datagrams));

/** Plays a session, and gives all that was sent and the messages that each side was given. */
export function recordSession({
  fate = perfect,
  seed = 1,
  count = 12,
  serverPort = 9000,
  clientPort = 50000,
} = {}) {
  const log: Passage[] = [];
  const network = new Network(logging(log, fate), undefined, seed);
  network.runUntil(() => network.toClient.length, 40_000);
  for (let number = 1; number <= count; number++) {
    const size = 8 + ((number * 331 + seed) % 1000);
    network.client.send(9, numberedMessage(0xf7b1, number, size));
    network.server.send(network.seat, 10, numberedMessage(0xf7b0, number, size));
    network.run(200);
  }
  network.run(8000);
  const datagrams = log.map(({ direction, port, bytes, atMs }): Udp => {
    const client: Udp['from'] = [1, clientPort];
    const server: Udp['from'] = [2, serverPort + port];
    const [from, to] = direction === 'c2s' ? [client, server] : [server, client];
    return { from, to, payload: bytes, atMs };
  });
  return { log, datagrams, messages: { s2c: network.toClient, c2s: network.toServer } };
}
