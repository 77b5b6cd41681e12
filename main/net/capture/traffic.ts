// Picks the game's datagrams out of other traffic, and sorts them into sessions.

import { decodePacket, Flag, hasFlag, type Packet, type ReceivedPacket } from '../packet.ts';
import { Conversation, type CapturedMessage } from './conversation.ts';
import { directionOf, type Direction } from './direction.ts';
import type { UdpDatagram } from './udp.ts';

/** Past this, the session that has been quiet longest is closed. */
const MAX_OPEN_SESSIONS = 512;
const MAX_UNDECIDED = 1024;

export interface CaptureCounts {
  sessions: number;
  /** The game's datagrams. The next three count some of these. */
  datagrams: number;
  badChecksums: number;
  /** Keyed, with no known key. */
  unverified: number;
  malformed: number;
  /** Messages of which only some fragments were captured. */
  incomplete: number;
}

interface Sighting {
  readonly udp: UdpDatagram;
  readonly received: ReceivedPacket;
}

interface Route {
  readonly direction: Direction;
  readonly name: string;
}

/** Other protocols can parse as an empty packet by chance, but not as one of these. */
function isConvincing({ packet, key }: ReceivedPacket): boolean {
  if (!hasFlag(packet, Flag.keyed)) return key === 0;
  return packet.fragments.length > 0 || packet.flags >= Flag.ack;
}

/** Names a session by its client's address and port, its server's address, and P. */
function routeOf({ from, to }: UdpDatagram, direction: Direction, offset: number): Route {
  const [client, server] = direction === 'c2s' ? [from, to] : [to, from];
  const name = `${client.address}:${client.port} ${server.address}:${server.port - offset}`;
  return { direction, name };
}

/** The client sends to P and the server from P+1, except during the handshake. */
function usualOffset(direction: Direction, packet: Packet | undefined): number {
  if (direction === 's2c') return packet?.connectRequest ? 0 : 1;
  return (packet?.connectResponse ?? packet?.command) === undefined ? 0 : 1;
}

export class Traffic {
  readonly counts: CaptureCounts = {
    sessions: 0,
    datagrams: 0,
    badChecksums: 0,
    unverified: 0,
    malformed: 0,
    incomplete: 0,
  };
  /** The least recently heard comes first. */
  readonly #open = new Map<string, Conversation>();
  /** Packets of no known session that either side could have sent. */
  #undecided: Sighting[] = [];
  #ready: CapturedMessage[] = [];

  add(udp: UdpDatagram): void {
    const received = decodePacket(udp.payload);
    const route = this.#knownRoute(udp, received?.packet);
    if (!received) {
      if (!route) return;
      this.counts.datagrams++;
      this.counts.malformed++;
    } else if (route) this.#follow(route, { udp, received });
    else if (isConvincing(received)) {
      const direction = directionOf(received.packet);
      this.#undecided.push({ udp, received });
      if (direction) this.#decide({ udp, received }, direction);
      else if (this.#undecided.length > MAX_UNDECIDED) this.#guessOldest();
    }
  }

  finish(): void {
    while (this.#undecided.length > 0) this.#guessOldest();
    for (const name of [...this.#open.keys()]) this.#close(name);
  }

  /** The messages that have become ready since the last call. */
  take(): CapturedMessage[] {
    const ready = this.#ready;
    this.#ready = [];
    return ready;
  }

  #knownRoute(udp: UdpDatagram, packet: Packet | undefined): Route | undefined {
    for (const unusual of [0, 1]) {
      for (const direction of ['s2c', 'c2s'] as const) {
        const route = routeOf(udp, direction, usualOffset(direction, packet) ^ unusual);
        if (this.#open.has(route.name)) return route;
      }
    }
    return undefined;
  }

  /** With nothing else to go by, the server is the end with the lower port. */
  #guessOldest(): void {
    const [oldest] = this.#undecided;
    if (oldest) this.#decide(oldest, oldest.udp.from.port < oldest.udp.to.port ? 's2c' : 'c2s');
  }

  /** Opens the sighting's session, and passes it every waiting packet that proves to be its own. */
  #decide({ udp, received }: Sighting, direction: Direction): void {
    this.#begin(routeOf(udp, direction, usualOffset(direction, received.packet)).name);
    const waiting = this.#undecided;
    this.#undecided = [];
    for (const sighting of waiting) {
      const route = this.#knownRoute(sighting.udp, sighting.received.packet);
      if (route) this.#follow(route, sighting);
      else this.#undecided.push(sighting);
    }
  }

  #follow({ name, direction }: Route, { udp, received }: Sighting): void {
    const offer = received.key === 0 ? received.packet.connectRequest : undefined;
    if (offer && this.#open.get(name)?.isReplacedBy(offer)) this.#close(name);
    const conversation = this.#open.get(name) ?? this.#begin(name);
    this.#open.delete(name);
    this.#open.set(name, conversation);

    const verdict = conversation.add(direction, received, udp.unixS);
    this.counts.datagrams++;
    if (verdict === 'bad') this.counts.badChecksums++;
    if (verdict === 'unknown') this.counts.unverified++;
  }

  #begin(name: string): Conversation {
    const [quietest] = this.#open.keys();
    if (quietest !== undefined && this.#open.size >= MAX_OPEN_SESSIONS) this.#close(quietest);
    const conversation = new Conversation(++this.counts.sessions, (message) => {
      this.#ready.push(message);
    });
    this.#open.set(name, conversation);
    return conversation;
  }

  #close(name: string): void {
    this.counts.incomplete += this.#open.get(name)?.finish() ?? 0;
    this.#open.delete(name);
  }
}
