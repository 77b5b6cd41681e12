import { readFileSync } from 'node:fs';
import { messageOf, UserError } from '../../../../shared/errors.ts';
import { isLoopback } from '../../../net/links/address.ts';
import { startRelay } from '../../../net/relay/index.ts';
import { serveUntilInterrupted } from '../interrupt.ts';
import { jsonLine, notice, printLine } from '../output.ts';

export interface RelayFlags {
  readonly server: string;
  readonly host: string;
  readonly port: number;
  readonly maxConnections: number;
  readonly maxPerAddress: number;
  readonly maxRate: number;
  readonly origin?: readonly string[];
  readonly cert?: string;
  readonly key?: string;
  readonly json?: boolean;
}

function readTls({ cert, key }: RelayFlags) {
  if (cert === undefined && key === undefined) return undefined;
  if (cert === undefined || key === undefined) throw new UserError('--cert and --key go together.');
  try {
    return { cert: readFileSync(cert), key: readFileSync(key) };
  } catch (error) {
    throw new UserError(`The certificate or its key cannot be read (${messageOf(error)}).`);
  }
}

/** Runs until interrupted. */
export async function serveRelay(flags: RelayFlags): Promise<void> {
  // Node takes an empty host for every address.
  if (flags.host.trim() === '') throw new UserError('--host needs an address to listen on.');
  const tls = readTls(flags);
  const origins = flags.origin ?? [];
  const relay = await startRelay({ ...flags, origins, messagesASecond: flags.maxRate, tls });
  if (!tls && !isLoopback(flags.host)) {
    notice('Logins carry passwords in clear: put a TLS proxy in front, or give --cert and --key.');
  }
  await serveUntilInterrupted(relay, () =>
    printLine(
      flags.json
        ? jsonLine({ event: 'listening', url: relay.url })
        : `Relaying ${relay.url} to ${flags.server}.`,
    ),
  );
}
