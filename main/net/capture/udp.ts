// From a link-layer frame down to a UDP payload. IP and UDP lengths are never trusted: the tools
// that logged the retail game made them up, and a game packet states its own size.

import type { Peer } from '../server-endpoint.ts';
import { viewOf, type CapturedFrame } from './frame.ts';

export const ETHERNET = 1;
export const ETHER_TYPE_IPV4 = 0x0800;
export const PROTOCOL_UDP = 17;
const ETHER_TYPE_IPV6 = 0x86dd;
const VLAN_TAGS = [0x8100, 0x88a8, 0x9100];
/** Hop-by-hop, routing and destination options. */
const IPV6_EXTENSIONS = [0, 43, 60];
const UDP_HEADER_BYTES = 8;

interface LinkLayer {
  readonly headerBytes: number;
  readonly etherTypeAt?: number;
}

const LOOPBACK = { headerBytes: 4 };
const RAW_IP = { headerBytes: 0 };
const LINUX_COOKED = { headerBytes: 16, etherTypeAt: 14 };
const LINUX_COOKED_2 = { headerBytes: 20, etherTypeAt: 0 };
const LINK_LAYERS = new Map<number, LinkLayer>([
  [ETHERNET, { headerBytes: 14, etherTypeAt: 12 }],
  ...[0, 108].map((type) => [type, LOOPBACK] as const),
  ...[12, 14, 101, 228, 229].map((type) => [type, RAW_IP] as const),
  [113, LINUX_COOKED],
  [276, LINUX_COOKED_2],
]);

export interface UdpDatagram {
  readonly from: Peer;
  readonly to: Peer;
  readonly unixS: number;
  /** To the end of the frame, so it may include padding. */
  readonly payload: Uint8Array;
}

export const isKnownLinkType = (linkType: number) => LINK_LAYERS.has(linkType);

function ipPacketIn({ linkType, bytes }: CapturedFrame): Uint8Array | undefined {
  const layer = LINK_LAYERS.get(linkType);
  if (!layer || bytes.length < layer.headerBytes) return undefined;
  let at = layer.headerBytes;
  if (layer.etherTypeAt === undefined) return bytes.subarray(at);
  const view = viewOf(bytes);
  let etherType = view.getUint16(layer.etherTypeAt);
  for (; VLAN_TAGS.includes(etherType) && at + 4 <= bytes.length; at += 4) {
    etherType = view.getUint16(at + 2);
  }
  return etherType === ETHER_TYPE_IPV4 || etherType === ETHER_TYPE_IPV6
    ? bytes.subarray(at)
    : undefined;
}

function readIp(ip: Uint8Array) {
  const byte = (at: number) => ip[at] ?? 0;
  if (byte(0) >> 4 === 4) {
    const [from, to] = [ip.subarray(12, 16), ip.subarray(16, 20)];
    return { protocol: byte(9), from, to, bodyAt: Math.max(20, (byte(0) & 0xf) * 4) };
  }
  if (byte(0) >> 4 !== 6) return undefined;
  let protocol = byte(6);
  let bodyAt = 40;
  while (IPV6_EXTENSIONS.includes(protocol) && bodyAt < ip.length) {
    protocol = byte(bodyAt);
    bodyAt += 8 + 8 * byte(bodyAt + 1);
  }
  return { protocol, from: ip.subarray(8, 24), to: ip.subarray(24, 40), bodyAt };
}

/** Addresses come out as dotted bytes, which serves to tell them apart. */
export function udpIn(frame: CapturedFrame): UdpDatagram | undefined {
  const ip = ipPacketIn(frame);
  const header = ip && readIp(ip);
  if (!ip || header?.protocol !== PROTOCOL_UDP) return undefined;
  const udp = ip.subarray(header.bodyAt);
  if (udp.length < UDP_HEADER_BYTES) return undefined;
  return {
    from: { address: header.from.join('.'), port: viewOf(udp).getUint16(0) },
    to: { address: header.to.join('.'), port: viewOf(udp).getUint16(2) },
    unixS: frame.unixS,
    payload: udp.subarray(UDP_HEADER_BYTES),
  };
}
