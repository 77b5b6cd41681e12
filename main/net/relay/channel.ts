// One WebSocket client of the relay. Ports in its frames only choose between the server's two, so
// nothing that it sends can name another address.

import { WebSocket } from 'ws';
import { MAX_DATAGRAM_BYTES, type Datagram } from '../datagram.ts';
import { decodeFrame, decodeWill, encodeFrame, WILL_PORT, type Frame } from '../links/frames.ts';
import type { Transport } from '../links/transport.ts';
import { openUdp } from '../links/udp.ts';
import { closeWebSocket, MAX_BUFFERED_BYTES } from '../links/websocket.ts';
import type { Peer } from '../server-endpoint.ts';

const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
const SERVER_ERROR = 1011;
const MAX_WILL_ENTRIES = 32;
/** How many seconds' worth of messages may come at once. */
const BURST_S = 2;

export interface ChannelLimits {
  readonly messagesASecond: number;
  readonly idleMs: number;
}

export class Channel {
  /** Resolves when the socket has closed and the will has been delivered. */
  readonly finished: Promise<void>;
  readonly #socket: WebSocket;
  readonly #limits: ChannelLimits;
  readonly #idle: NodeJS.Timeout;
  /** P as the client numbers it, taken from its first datagram. */
  #firstPort: number | undefined;
  #will: readonly Frame[] = [];
  #allowance: number;
  #allowanceAtMs = performance.now();
  #ending = false;

  constructor(socket: WebSocket, server: Peer, limits: ChannelLimits) {
    this.#socket = socket;
    this.#limits = limits;
    this.#allowance = limits.messagesASecond * BURST_S;
    this.#idle = setTimeout(() => this.#end(POLICY_VIOLATION, 'idle too long'), limits.idleMs);
    this.finished = this.#run(server);
  }

  close(): void {
    this.#end(GOING_AWAY, 'the relay is stopping');
  }

  async #run(server: Peer): Promise<void> {
    const socket = this.#socket;
    const closed = new Promise((resolve) => socket.once('close', resolve));
    // After a protocol error, such as an oversized message, the peer may never finish closing.
    socket.on('error', () => this.#end(POLICY_VIOLATION, 'bad frame'));
    socket.pause();
    const onFailure = () => this.#end(SERVER_ERROR, 'the relay cannot reach its server');
    const onDatagram = (datagram: Datagram) => this.#toClient(datagram);
    const udp = await openUdp(server, { onDatagram, onFailure }).catch(onFailure);
    if (udp) {
      socket.on('ping', () => this.#admit());
      socket.on('pong', () => this.#admit());
      socket.on('message', (message, isBinary) => {
        const frame = decodeFrame(message, isBinary);
        if (this.#admit() && frame) this.#fromClient(frame, udp);
      });
    }
    socket.resume();
    await closed;
    clearTimeout(this.#idle);
    if (!udp) return;
    for (const frame of this.#will) this.#toServer(frame, udp);
    await udp.close();
  }

  #admit(): boolean {
    const { messagesASecond } = this.#limits;
    const nowMs = performance.now();
    const earned = ((nowMs - this.#allowanceAtMs) / 1000) * messagesASecond;
    this.#allowance = Math.min(messagesASecond * BURST_S, this.#allowance + earned) - 1;
    this.#allowanceAtMs = nowMs;
    if (this.#allowance < 0) this.#end(POLICY_VIOLATION, 'too many messages');
    return !this.#ending;
  }

  #fromClient(frame: Frame, udp: Transport): void {
    this.#idle.refresh();
    if (frame.port === WILL_PORT) {
      this.#will = decodeWill(frame.bytes).slice(0, MAX_WILL_ENTRIES);
      return;
    }
    this.#firstPort ??= frame.port;
    this.#toServer(frame, udp);
  }

  #toServer({ port, bytes }: Frame, udp: Transport): void {
    if (this.#firstPort === undefined || bytes.length > MAX_DATAGRAM_BYTES) return;
    const offset = port - this.#firstPort;
    if (offset === 0 || offset === 1) udp.send({ port: offset, bytes });
  }

  #toClient({ port, bytes }: Datagram): void {
    const socket = this.#socket;
    if (this.#firstPort === undefined || this.#firstPort + port > 0xffff) return;
    if (socket.readyState !== WebSocket.OPEN || socket.bufferedAmount > MAX_BUFFERED_BYTES) return;
    socket.send(encodeFrame({ port: this.#firstPort + port, bytes }));
  }

  #end(code: number, reason: string): undefined {
    if (this.#ending) return;
    this.#ending = true;
    void closeWebSocket(this.#socket, code, reason);
  }
}
