import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { isIP } from 'node:net';
import type { Peer } from '../server-endpoint.ts';

/** A login sends hundreds of datagrams at once. The system may grant less than this. */
const RECEIVE_BUFFER_BYTES = 4 * 1024 * 1024;
/** Past this, a datagram is lost here rather than queued, as it would be on the way. */
const MAX_PENDING_SENDS = 16_384;

export interface SocketHandlers {
  onDatagram(bytes: Uint8Array, from: Peer): void;
  onError(error: Error): void;
}

/** A bound UDP socket that finishes its sends before it closes. */
export class UdpSocket {
  readonly #socket: Socket;
  readonly #handlers: SocketHandlers;
  readonly #pending = new Set<Promise<void>>();
  #closing: Promise<void> | undefined;

  /** Rejects with the system's error, such as EADDRINUSE. Port 0 takes any free one. */
  static async bind({ address, port }: Peer, handlers: SocketHandlers): Promise<UdpSocket> {
    const socket = createSocket(isIP(address) === 6 ? 'udp6' : 'udp4');
    try {
      await once(socket.bind({ address, port }), 'listening');
    } catch (error) {
      socket.close();
      throw error;
    }
    return new UdpSocket(socket, handlers);
  }

  private constructor(socket: Socket, handlers: SocketHandlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    socket.on('error', (error) => this.#report(error));
    socket.on('message', (data, { address, port }) => {
      if (!this.#closing) handlers.onDatagram(new Uint8Array(data), { address, port });
    });
    try {
      socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
    } catch {
      // Some systems refuse instead of granting less. Resends make up for their default.
    }
  }

  get port(): number {
    return this.#socket.address().port;
  }

  send(bytes: Uint8Array, to: Peer): void {
    if (this.#closing || this.#pending.size >= MAX_PENDING_SENDS) return;
    const { promise, resolve } = Promise.withResolvers<undefined>();
    this.#socket.send(bytes, to.port, to.address, (error) => {
      this.#pending.delete(promise);
      resolve(undefined);
      if (error) this.#report(error);
    });
    this.#pending.add(promise);
  }

  close(): Promise<void> {
    this.#closing ??= Promise.all(this.#pending).then(() => this.#socket[Symbol.asyncDispose]());
    return this.#closing;
  }

  #report(error: Error): void {
    if (!this.#closing) this.#handlers.onError(error);
  }
}
