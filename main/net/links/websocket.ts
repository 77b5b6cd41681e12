import { once } from 'node:events';
import { WebSocket } from 'ws';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Datagram } from '../datagram.ts';
import { DEFAULT_PORT } from './address.ts';
import { decodeFrame, encodeFrame, encodeWill, MAX_FRAME_BYTES, type Frame } from './frames.ts';
import type { Transport, TransportHandlers } from './transport.ts';

const CONNECT_TIMEOUT_MS = 15_000;
const CLOSE_TIMEOUT_MS = 2000;
/** Past this, a stalled connection loses datagrams as UDP would, instead of queueing them. */
export const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;

/** The far side maps whatever pair we name onto the server's real ports. */
const toFrame = ({ port, bytes }: Datagram): Frame => ({ port: DEFAULT_PORT + port, bytes });

/** Closes politely, but does not wait long for a peer that will not answer. */
export async function closeWebSocket(socket: WebSocket, code = 1000, reason = ''): Promise<void> {
  if (socket.readyState === WebSocket.CLOSED) return;
  const closed = new Promise((resolve) => socket.once('close', resolve));
  const timer = setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS);
  socket.close(code, reason);
  await closed;
  clearTimeout(timer);
}

function describe(error: unknown): string {
  // Connecting to a name with several addresses fails with one error for each, and no message.
  return messageOf(error instanceof AggregateError ? error.errors[0] : error).trim();
}

export async function openWebSocket(
  url: URL,
  handlers: TransportHandlers,
  signal?: AbortSignal,
): Promise<Transport> {
  // Redirects stay off: one could lead a wss:// login to a plain ws:// address.
  const socket = new WebSocket(url, {
    handshakeTimeout: CONNECT_TIMEOUT_MS,
    maxPayload: MAX_FRAME_BYTES,
    perMessageDeflate: false,
    followRedirects: false,
  });
  let live = false;
  let problem = '';
  let will: readonly Datagram[] = [];
  socket.on('open', () => (live = true));
  socket.on('error', (error) => (problem = describe(error)));
  socket.on('message', (message, isBinary) => {
    const frame = decodeFrame(message, isBinary);
    if (!frame || !live) return;
    const port = frame.port - DEFAULT_PORT;
    if (port === 0 || port === 1) handlers.onDatagram({ port, bytes: frame.bytes });
  });
  socket.on('close', (_code, reason) => {
    const cause = problem || reason.toString();
    if (live) handlers.onFailure(`The connection to ${url.host} closed${cause && ` (${cause})`}.`);
  });
  await once(socket, 'open', { signal }).catch((error: unknown) => {
    socket.terminate();
    throw new UserError(`A WebSocket to ${url.host} could not be opened (${describe(error)}).`);
  });

  const isOpen = () => socket.readyState === WebSocket.OPEN;
  return {
    send(datagram) {
      if (isOpen() && socket.bufferedAmount < MAX_BUFFERED_BYTES) {
        socket.send(encodeFrame(toFrame(datagram)));
      }
    },
    setParting(datagrams) {
      if (!isOpen() || datagrams === will || datagrams.length + will.length === 0) return;
      will = datagrams;
      socket.send(encodeWill(datagrams.map(toFrame)));
    },
    close() {
      live = false;
      return closeWebSocket(socket);
    },
  };
}
