import type { Direction } from '../capture/direction.ts';
import { CaptureWriter } from '../capture/writer.ts';
import type { Datagram } from '../datagram.ts';
import { DEFAULT_PORT, parseAddress } from './address.ts';
import { Loss, type LossOptions } from './loss.ts';
import type { Transport, TransportHandlers } from './transport.ts';
import { openUdp, resolveServer } from './udp.ts';
import { openWebSocket } from './websocket.ts';

export { lossFromEnv } from './loss.ts';
export { bindPortPair } from './port-pair.ts';

export interface Link extends Transport {
  /** How many datagrams `dropPct` has dropped, both ways. */
  readonly droppedDatagrams: number;
}

export interface LinkHandlers extends Pick<TransportHandlers, 'onFailure'> {
  onDatagram(bytes: Uint8Array): void;
}

export interface LinkOptions extends LossOptions {
  /** Records to this pcap file all that the client sends and is given, less its password. */
  readonly capturePath?: string | undefined;
  /** Takes further passwords out of what is captured. */
  readonly mask?: (bytes: Uint8Array) => Uint8Array;
  /** Calls off a connection that is still being made. */
  readonly signal?: AbortSignal | undefined;
}

/** Opens the way to a server, over UDP or a WebSocket. Rejects with a `UserError`. */
export async function openLink(
  address: string,
  handlers: LinkHandlers,
  options: LinkOptions = {},
): Promise<Link> {
  const server = parseAddress(address);
  const loss = new Loss(options);
  const capture =
    options.capturePath === undefined
      ? undefined
      : new CaptureWriter(options.capturePath, server.kind === 'udp' ? server.port : DEFAULT_PORT);
  const record = (direction: Direction, { port, bytes }: Datagram) =>
    capture?.record(direction, { port, bytes: options.mask?.(bytes) ?? bytes }, Date.now());
  const inward: TransportHandlers = {
    onDatagram(datagram) {
      if (loss.drops('received')) return;
      record('s2c', datagram);
      handlers.onDatagram(datagram.bytes);
    },
    onFailure: (message) => handlers.onFailure(message),
  };

  let transport: Transport;
  try {
    transport = await (server.kind === 'udp'
      ? openUdp(await resolveServer(server), inward)
      : openWebSocket(server.url, inward, options.signal));
  } catch (error) {
    capture?.close();
    throw error;
  }
  return {
    get droppedDatagrams() {
      return loss.dropped;
    },
    send(datagram) {
      record('c2s', datagram);
      if (!loss.drops('sent')) transport.send(datagram);
    },
    setParting: (datagrams) => transport.setParting(datagrams),
    async close() {
      await transport.close();
      capture?.close();
    },
  };
}
