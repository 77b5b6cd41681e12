import { messageOf, UserError } from '../../../shared/errors.ts';
import type { PortOffset } from '../datagram.ts';
import type { PeerDatagram } from '../server-endpoint.ts';
import { UdpSocket } from './udp-socket.ts';

const LOOPBACK = '127.0.0.1';
const MAX_ATTEMPTS = 50;

/** A server's two consecutive UDP ports. */
interface PortPair {
  /** The first port, P. */
  readonly port: number;
  send(datagram: PeerDatagram): void;
  close(): Promise<void>;
}

async function bindAt(port: number, onDatagram: (datagram: PeerDatagram) => void) {
  const bind = (at: number, offset: PortOffset) =>
    UdpSocket.bind(
      { address: LOOPBACK, port: at },
      {
        onDatagram: (bytes, peer) => onDatagram({ peer, port: offset, bytes }),
        // One client that cannot be reached is that client's loss, not the server's failure.
        onError: () => undefined,
      },
    );
  const first = await bind(port, 0);
  try {
    if (first.port === 0xffff) throw new Error('there is no port above 65535');
    return [first, await bind(first.port + 1, 1)] as const;
  } catch (error) {
    await first.close();
    throw error;
  }
}

/** Listens on loopback at `port` and the one above, or with 0 at any free pair. */
export async function bindPortPair(
  onDatagram: (datagram: PeerDatagram) => void,
  port = 0,
): Promise<PortPair> {
  for (let attempt = 1; ; attempt++) {
    try {
      const sockets = await bindAt(port, onDatagram);
      return {
        port: sockets[0].port,
        send: (datagram) => sockets[datagram.port].send(datagram.bytes, datagram.peer),
        async close() {
          await Promise.all(sockets.map((socket) => socket.close()));
        },
      };
    } catch (error) {
      if (port === 0 && attempt < MAX_ATTEMPTS) continue;
      const which = port === 0 ? 'Two UDP ports' : `UDP ports ${port} and ${port + 1}`;
      throw new UserError(`${which} could not be opened on ${LOOPBACK} (${messageOf(error)}).`);
    }
  }
}
