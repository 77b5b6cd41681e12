// The retail client's flags, by which existing launchers start a game.

import { UserError } from '../../../shared/errors.ts';

const FLAGS = ['-a', '-v', '-h', '-p', '-rodat', '-prefs', '-glsticketdirect'];

export const RETAIL_HELP = `The retail client's flags log straight in:
  -a ACCOUNT -v PASSWORD -h HOST[:PORT] [-p PORT] [-rodat on|off]
  -a ACCOUNT:PASSWORD -h HOST -p PORT`;

/** Launchers leave values unquoted, so one runs up to the next flag, and may be empty. */
function split(args: readonly string[]) {
  const values = new Map<string, string[]>();
  const others: string[] = [];
  let words = others;
  for (const arg of args) {
    const isPassword = words === values.get('-v') && words.length === 0;
    if (FLAGS.includes(arg)) values.set(arg, (words = []));
    else (arg.startsWith('--') && !isPassword ? (words = others) : words).push(arg);
  }
  return { others, given: (flag: string) => values.get(flag)?.join(' ') };
}

function addressOf(host: string, port: string | undefined): string {
  if (!port) return host;
  const bare = host.replace(/^([^:]*|\[.*\]):\d*$/, '$1');
  return /^[^[].*:/.test(bare) ? `[${bare}]:${port}` : `${bare}:${port}`;
}

/**
 * Turns them into our own options, before anything can quote a password in an error. `-rodat` and
 * `-prefs` are dropped: we never write to DAT files, and have settings of our own.
 */
export function fromRetailFlags(args: readonly string[]): readonly string[] {
  // After a command's name, and as the only such flag with no host, -h is still help.
  if (!args[0]?.startsWith('-')) return args;
  const { others, given } = split(args);
  const flags = FLAGS.filter((flag) => given(flag) !== undefined);
  if (flags.join() === '-h' && given('-h') === '') return ['--help'];
  if (given('-glsticketdirect') !== undefined) {
    throw new UserError('Servers no longer take tickets; give the password with -v.');
  }
  const [named, host, port] = [given('-a'), given('-h'), given('-p')];
  if (port !== undefined && !host) throw new UserError('-p gives a port, so it needs -h HOST too.');
  const [name, ...rest] = named?.split(':') ?? [];
  const [account, password] =
    given('-v') === undefined ? [name, rest.join(':')] : [named, given('-v')];
  return [
    ...(host ? [`--server=${addressOf(host, port)}`] : []),
    ...(account ? [`--account=${account}`] : []),
    ...(account || password ? [`--log-in=${password ?? ''}`] : []),
    ...others,
  ];
}
