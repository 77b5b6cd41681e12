import { BlockList, isIP } from 'node:net';
import { UserError } from '../../../shared/errors.ts';

export const DEFAULT_PORT = 9000;
/** A server also needs the port above. */
const MAX_PORT = 65534;

export interface UdpAddress {
  readonly kind: 'udp';
  readonly host: string;
  readonly port: number;
}

export type ServerAddress = UdpAddress | { readonly kind: 'websocket'; readonly url: URL };

/** Takes a host as written, or as a URL has it. A name other than `localhost` never counts. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  if (isIP(bare) === 0) return bare.toLowerCase() === 'localhost';
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return loopback.check(bare, isIP(bare) === 6 ? 'ipv6' : 'ipv4');
}

/** Whatever stands before an `@` may be a password, so it is not repeated. */
function notAnAddress(text: string, advice: string): UserError {
  const shown = text.replace(/^(\w+:\/\/)?.*@/s, '$1…@');
  return new UserError(`"${shown}" is not a server address; ${advice}.`);
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.hash !== '') {
    throw notAnAddress(text, 'a URL must be ws://… or wss://…');
  }
  if (url.protocol === 'ws:' && !isLoopback(url.hostname)) {
    throw new UserError(
      `Plain ws:// would show your password to the network, so it works only on this computer; use wss:// for ${url.host}.`,
    );
  }
  return url;
}

/** Reads `host`, `host:port`, `[v6]:port`, `ws://…` or `wss://…`. Throws a `UserError`. */
export function parseAddress(written: string): ServerAddress {
  const text = written.trim();
  if (text.includes('://')) return { kind: 'websocket', url: parseUrl(text) };
  if (isIP(text) === 6) return { kind: 'udp', host: text, port: DEFAULT_PORT };
  const [, bracketed, name, digits] = /^(?:\[(.+)\]|([^\s:/[\]]+))(?::(\d+))?$/.exec(text) ?? [];
  const host = bracketed !== undefined && isIP(bracketed) === 6 ? bracketed : name;
  if (host === undefined) {
    throw notAnAddress(text, 'write it as host or host:port');
  }
  const port = Number(digits ?? DEFAULT_PORT);
  if (port < 1 || port > MAX_PORT) {
    throw new UserError(`The server's port must be from 1 to ${MAX_PORT}, not ${digits ?? ''}.`);
  }
  return { kind: 'udp', host, port };
}
