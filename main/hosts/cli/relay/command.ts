import type { Command } from 'commander';
import { UserError } from '../../../../shared/errors.ts';
import { RELAY_DEFAULTS } from '../../../net/relay/options.ts';
import { wholeNumber } from '../whole-number.ts';
import type { RelayFlags } from './serve.ts';

const MAX_LIMIT = 100_000;

function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  const origin = URL.parse(text)?.origin ?? 'null';
  if (origin !== 'null') return [...earlier, origin];
  throw new UserError(`--origin must be a site such as https://example.org, not "${text}".`);
}

export function addRelayCommand(program: Command): void {
  const relay = program
    .command('relay')
    .description('carry WebSocket clients to one UDP server')
    .requiredOption('--server <address>', 'the UDP server, as host or host:port')
    .option('--host <address>', 'the address to listen on', RELAY_DEFAULTS.host);
  const numeric = (flag: string, meaning: string, fallback: number, min = 1, max = MAX_LIMIT) =>
    relay.option(`${flag} <number>`, meaning, wholeNumber(flag, min, max), fallback);
  numeric('--port', 'the port to listen on; 0 takes a free one', RELAY_DEFAULTS.port, 0, 0xffff);
  numeric('--max-connections', 'the most clients at once', RELAY_DEFAULTS.maxConnections);
  numeric('--max-per-address', 'the most from one address', RELAY_DEFAULTS.maxPerAddress);
  numeric('--max-rate', 'the most messages a second from each', RELAY_DEFAULTS.messagesASecond);
  relay
    .option('--origin <site>', 'admit browser pages from this site; may be repeated', addOrigin)
    .option('--cert <file>', 'serve wss:// with this PEM certificate')
    .option('--key <file>', "the certificate's PEM key")
    .option('--json', 'print the address as a JSON object')
    .action(async (flags: RelayFlags) => {
      await (await import('./serve.ts')).serveRelay(flags);
    });
}
