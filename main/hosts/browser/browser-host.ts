// Serves the window to a browser on loopback. Any web page that the player has open can reach
// loopback too, so every request must carry this launch's token and come from our own page.

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decode, encode } from 'cbor-x';
import { WebSocketServer, type WebSocket } from 'ws';
import { SOCKET_PATH } from '../../../shared/ipc/port.ts';
import type { PageFiles } from '../window/page-files.ts';
import type { PageHost } from '../window/page-host.ts';

const MAX_COMMAND_BYTES = 64 * 1024;
/** A page that is this far behind has stopped reading. */
const MAX_UNSENT_BYTES = 512 * 1024 * 1024;

export interface BrowserHost {
  readonly url: string;
  close(): Promise<void>;
}

function decodeOrNothing(data: Buffer): unknown {
  try {
    return decode(data);
  } catch {
    return undefined;
  }
}

function connect(socket: WebSocket, pages: PageHost): void {
  const listener = pages.attach({
    post(message) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(encode(message));
    },
    close: () => socket.close(),
  });
  socket.on('message', (data: Buffer) => listener.onMessage(decodeOrNothing(data)));
  socket.on('close', () => listener.onClose());
  socket.on('error', () => socket.terminate());
}

export async function serveToBrowser(pages: PageHost, files: PageFiles): Promise<BrowserHost> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  const prefix = `/${randomBytes(16).toString('hex')}/`;

  /** The path under our page's folder, or nothing for a request that is refused. */
  function admit({ url = '', headers }: IncomingMessage): string | undefined {
    const given = Buffer.from(url).subarray(0, prefix.length);
    const admitted =
      headers.host === host &&
      (headers.origin ?? origin) === origin &&
      given.length === prefix.length &&
      timingSafeEqual(given, Buffer.from(prefix));
    return admitted ? url.slice(prefix.length).replace(/\?.*/, '') : undefined;
  }

  server.on('request', (request, response) => {
    const path = admit(request);
    const file = path === undefined ? undefined : files.get(path);
    if (file) response.writeHead(200, file.headers).end(file.body);
    else response.writeHead(path === undefined ? 403 : 404).end();
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_COMMAND_BYTES });
  server.on('upgrade', (request, stream, head) => {
    if (admit(request) === SOCKET_PATH && request.headers.origin === origin) {
      sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, pages));
    } else {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    }
  });

  return {
    url: origin + prefix,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
