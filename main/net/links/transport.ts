import type { Datagram } from '../datagram.ts';

/** Carries datagrams between a client and one server's two ports. */
export interface Transport {
  send(datagram: Datagram): void;
  /** What the far side delivers for us if the link breaks. Only a WebSocket has such a side. */
  setParting(datagrams: readonly Datagram[]): void;
  /** Resolves once pending sends have left. No handler is called afterwards. */
  close(): Promise<void>;
}

export interface TransportHandlers {
  onDatagram(datagram: Datagram): void;
  /** The link is of no more use. The message is one sentence for the player. */
  onFailure(message: string): void;
}
