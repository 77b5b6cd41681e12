import { lookup } from 'node:dns/promises';
import { isIP, SocketAddress } from 'node:net';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Peer } from '../server-endpoint.ts';
import { isLoopback, type UdpAddress } from './address.ts';
import type { Transport, TransportHandlers } from './transport.ts';
import { UdpSocket } from './udp-socket.ts';

/** The server's numeric address, spelled as the system spells a datagram's source. */
export async function resolveServer({ host, port }: UdpAddress): Promise<Peer> {
  try {
    // ACE listens on IPv4 only, while `localhost` and many names have both kinds of address.
    const { address, family } = await lookup(host, { order: 'ipv4first' });
    return {
      address: new SocketAddress({ address, family: family === 6 ? 'ipv6' : 'ipv4' }).address,
      port,
    };
  } catch {
    throw new UserError(
      `The server "${host}" could not be found; check its name and your network.`,
    );
  }
}

/** Staying on loopback for a local server spares the player a firewall prompt. */
function localAddressFor({ address }: Peer): string {
  if (isIP(address) === 6) return isLoopback(address) ? '::1' : '::';
  return isLoopback(address) ? '127.0.0.1' : '0.0.0.0';
}

/** One socket for both of the server's ports. Datagrams from anywhere else are ignored. */
export async function openUdp(server: Peer, handlers: TransportHandlers): Promise<Transport> {
  const unreachable = (error: unknown) =>
    `The server at ${server.address} cannot be reached (${messageOf(error)}).`;
  let state: 'trying' | 'heard' | 'failed' = 'trying';
  const socket = await UdpSocket.bind(
    { address: localAddressFor(server), port: 0 },
    {
      onDatagram(bytes, from) {
        const port = from.port - server.port;
        if (from.address !== server.address || (port !== 0 && port !== 1)) return;
        state = 'heard';
        handlers.onDatagram({ port, bytes });
      },
      onError(error) {
        // A network that worked may be down for only a moment. That is loss, which a session mends.
        if (state !== 'trying') return;
        state = 'failed';
        handlers.onFailure(unreachable(error));
      },
    },
  ).catch((error: unknown) => {
    throw new UserError(unreachable(error));
  });
  return {
    send: ({ port, bytes }) => socket.send(bytes, { ...server, port: server.port + port }),
    setParting: () => undefined,
    close: () => socket.close(),
  };
}
