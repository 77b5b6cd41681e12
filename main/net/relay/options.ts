interface Settings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The browser pages that may connect. A client that sends no Origin is not a page. */
  readonly origins: readonly string[];
  readonly maxConnections: number;
  readonly maxPerAddress: number;
  readonly messagesASecond: number;
  readonly idleMs: number;
}

export interface RelayOptions extends Partial<Settings> {
  /** The one UDP server, as `host` or `host:port`. */
  readonly server: string;
  /** In PEM form. */
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer } | undefined;
}

export const RELAY_DEFAULTS: Settings = {
  host: '127.0.0.1',
  port: 9080,
  origins: [],
  maxConnections: 128,
  maxPerAddress: 32,
  messagesASecond: 500,
  idleMs: 60_000,
};
