// Serves the community's WebSocket framing in front of one fixed UDP server.

import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { isIP, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { parseAddress } from '../links/address.ts';
import { MAX_FRAME_BYTES } from '../links/frames.ts';
import { resolveServer } from '../links/udp.ts';
import { Channel } from './channel.ts';
import { RELAY_DEFAULTS, type RelayOptions } from './options.ts';

const HANDSHAKE_TIMEOUT_MS = 10_000;
/** Room beyond the limit for connections that have not yet upgraded, or are being told no. */
const SPARE_CONNECTIONS = 32;

export interface Relay {
  readonly url: string;
  /** Closes every connection, which logs its player off. */
  close(): Promise<void>;
}

function createListener(tls: RelayOptions['tls']): Server {
  const timeouts = {
    headersTimeout: HANDSHAKE_TIMEOUT_MS,
    requestTimeout: HANDSHAKE_TIMEOUT_MS,
    connectionsCheckingInterval: HANDSHAKE_TIMEOUT_MS / 2,
  };
  if (!tls) return createServer(timeouts);
  try {
    return createTlsServer({ ...tls, ...timeouts, handshakeTimeout: HANDSHAKE_TIMEOUT_MS });
  } catch (error) {
    throw new UserError(`The certificate and key cannot be used (${messageOf(error)}).`);
  }
}

function turnAway(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  const response = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\n\r\n`;
  socket.end(response, () => socket.destroy());
}

/** Rejects with a `UserError`. The server's name is resolved once, here. */
export async function startRelay(given: RelayOptions): Promise<Relay> {
  const options = { ...RELAY_DEFAULTS, ...given };
  const address = parseAddress(options.server);
  if (address.kind !== 'udp') {
    throw new UserError('A relay stands in front of a UDP server; give it host or host:port.');
  }
  const server = await resolveServer(address);
  /** Each with its client's address. */
  const channels = new Map<Channel, string | undefined>();

  const refusal = ({ headers: { origin }, socket }: IncomingMessage) => {
    // Any page that a player opens could otherwise reach a relay on their own machine.
    if (origin !== undefined && !options.origins.includes(origin)) return 403;
    if (channels.size >= options.maxConnections) return 503;
    const fellows = [...channels.values()].filter((from) => from === socket.remoteAddress);
    return fellows.length >= options.maxPerAddress ? 429 : undefined;
  };

  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
    perMessageDeflate: false,
  });
  const listener = createListener(options.tls);
  listener.maxConnections = options.maxConnections + SPARE_CONNECTIONS;
  listener.on('request', (_request, response) => {
    response.writeHead(426, { Connection: 'close' }).end('This is a WebSocket relay.\n');
  });
  listener.on('upgrade', (request, socket, head) => {
    const status = refusal(request);
    if (status !== undefined) {
      turnAway(socket, status);
      return;
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const channel = new Channel(webSocket, server, options);
      channels.set(channel, request.socket.remoteAddress);
      void channel.finished.then(() => channels.delete(channel));
    });
  });

  await once(listener.listen(options.port, options.host), 'listening').catch((error: unknown) => {
    throw new UserError(`The relay cannot listen (${messageOf(error)}).`);
  });
  const bound = listener.address() as AddressInfo;
  const host = isIP(bound.address) === 6 ? `[${bound.address}]` : bound.address;
  return {
    url: `${options.tls ? 'wss' : 'ws'}://${host}:${bound.port}/`,
    async close() {
      const stopped = new Promise((resolve) => listener.close(resolve));
      listener.closeAllConnections();
      for (const channel of channels.keys()) channel.close();
      await Promise.all([stopped, ...channels.keys().map((channel) => channel.finished)]);
    },
  };
}
