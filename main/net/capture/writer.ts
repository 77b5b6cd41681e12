// Writes a session as a classic pcap: Ethernet, IPv4 and UDP, with both ends on 127.0.0.1.

import { closeSync, openSync, writeFileSync } from 'node:fs';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Datagram } from '../datagram.ts';
import { decodeLoginRequest, encodeLoginRequest } from '../login-request.ts';
import { decodePacket, encodePacket } from '../packet.ts';
import type { Direction } from './direction.ts';
import { PCAP_MAGIC } from './pcap.ts';
import { ETHER_TYPE_IPV4, ETHERNET, PROTOCOL_UDP } from './udp.ts';

const CLIENT_PORT = 50000;
const LOOPBACK = 0x7f000001;
const TIME_TO_LIVE = 64;
const IP_AT = 14;
const UDP_AT = IP_AT + 20;
const PAYLOAD_AT = UDP_AT + 8;

function fileHeader(): Buffer {
  const header = Buffer.alloc(24);
  header.writeUInt32LE(PCAP_MAGIC, 0);
  header.writeUInt16LE(2, 4);
  header.writeUInt16LE(4, 6);
  header.writeUInt32LE(0x40000, 16);
  header.writeUInt32LE(ETHERNET, 20);
  return header;
}

function ipChecksum(header: Buffer): number {
  let sum = 0;
  for (let at = 0; at < header.length; at += 2) sum += header.readUInt16BE(at);
  return 0xffff - (sum % 0xffff || 0xffff);
}

function ethernetFrame(fromPort: number, toPort: number, payload: Uint8Array): Buffer {
  const frame = Buffer.alloc(PAYLOAD_AT + payload.length);
  frame.writeUInt16BE(ETHER_TYPE_IPV4, IP_AT - 2);
  frame.writeUInt8(0x45, IP_AT);
  frame.writeUInt16BE(Math.min(0xffff, frame.length - IP_AT), IP_AT + 2);
  frame.set([TIME_TO_LIVE, PROTOCOL_UDP], IP_AT + 8);
  frame.writeUInt32BE(LOOPBACK, IP_AT + 12);
  frame.writeUInt32BE(LOOPBACK, IP_AT + 16);
  frame.writeUInt16BE(ipChecksum(frame.subarray(IP_AT, UDP_AT)), IP_AT + 10);
  frame.writeUInt16BE(fromPort, UDP_AT);
  frame.writeUInt16BE(toPort, UDP_AT + 2);
  frame.writeUInt16BE(frame.length - UDP_AT, UDP_AT + 4);
  frame.set(payload, PAYLOAD_AT);
  return frame;
}

/** A login loses its password, length and all, and gets a checksum to match. */
function withoutPassword(datagram: Uint8Array): Uint8Array {
  const packet = decodePacket(datagram)?.packet;
  if (!packet?.loginRequest) return datagram;
  const request = decodeLoginRequest(packet.loginRequest);
  const loginRequest = request
    ? encodeLoginRequest({ ...request, password: '' })
    : new Uint8Array();
  return encodePacket({ ...packet, loginRequest });
}

/** Writes each datagram as it comes, so that a crash leaves a readable file. */
export class CaptureWriter {
  readonly #path: string;
  readonly #serverPort: number;
  #file: number | undefined;
  #failure: UserError | undefined;

  /** Throws a `UserError` when the file cannot be made. */
  constructor(path: string, serverPort: number) {
    if (/\.dat$/i.test(path)) {
      throw new UserError(`${path} is a DAT file's name, which acdream never writes over.`);
    }
    this.#path = path;
    this.#serverPort = serverPort;
    try {
      this.#file = openSync(path, 'w', 0o600);
    } catch (error) {
      throw this.#cannotWrite(error);
    }
    this.#write(fileHeader());
  }

  record(direction: Direction, { port, bytes }: Datagram, unixMs: number): void {
    const serverPort = this.#serverPort + port;
    const clientPort =
      Math.abs(this.#serverPort - CLIENT_PORT) > 2 ? CLIENT_PORT : CLIENT_PORT + 10;
    const frame =
      direction === 'c2s'
        ? ethernetFrame(clientPort, serverPort, withoutPassword(bytes))
        : ethernetFrame(serverPort, clientPort, bytes);
    const header = Buffer.alloc(16);
    header.writeUInt32LE(Math.floor(unixMs / 1000), 0);
    header.writeUInt32LE(Math.floor((unixMs % 1000) * 1000), 4);
    header.writeUInt32LE(frame.length, 8);
    header.writeUInt32LE(frame.length, 12);
    this.#write(Buffer.concat([header, frame]));
  }

  /** A full disk ends the recording but not the game, so it is only here that a write throws. */
  close(): void {
    if (this.#file === undefined) return;
    closeSync(this.#file);
    this.#file = undefined;
    if (this.#failure) throw this.#failure;
  }

  #write(bytes: Buffer): void {
    if (this.#file === undefined || this.#failure) return;
    try {
      writeFileSync(this.#file, bytes);
    } catch (error) {
      this.#failure = this.#cannotWrite(error);
    }
  }

  #cannotWrite(error: unknown): UserError {
    return new UserError(`The capture ${this.#path} could not be written (${messageOf(error)}).`);
  }
}
