// Begins a real handshake with a server, as launchers do to see whether it is up.

import { UserError } from '../../../../shared/errors.ts';
import { parseAddress, type ServerAddress } from '../../../net/links/address.ts';
import { openLink } from '../../../net/links/index.ts';
import { resolveServer } from '../../../net/links/udp.ts';
import { CLIENT_VERSION, encodeLoginRequest } from '../../../net/login-request.ts';
import { decodePacket, encodePacket } from '../../../net/packet.ts';
import { isRefusal } from '../../../net/refusals.ts';
import { fault, ok, warning, type Verdict } from './verdict.ts';

/** ACE knows this name for a ping. With no password, no server makes an account for it. */
const PING = { account: 'acservertracker:jj9h26hcsggc', password: '', authType: 1 };
const REPEAT_MS = 2000;
const PATIENCE_MS = 5000;

type Answer =
  | { readonly kind: 'offer'; readonly afterMs: number }
  | { readonly kind: 'refusal' | 'nonsense' | 'silence' };

function kindOf(bytes: Uint8Array): Answer['kind'] {
  const received = decodePacket(bytes);
  if (received?.packet.connectRequest && received.key === 0) return 'offer';
  return received?.packet.fragments.some(({ body }) => isRefusal(body)) ? 'refusal' : 'nonsense';
}

/** Rejects with a `UserError` if there is no way to the server. */
async function ping(address: string): Promise<Answer> {
  const request = encodeLoginRequest({ version: CLIENT_VERSION, timestamp: 0, ...PING });
  const answer = Promise.withResolvers<Answer>();
  let otherwise: Answer = { kind: 'silence' };
  let sentMs = 0;
  const link = await openLink(address, {
    onDatagram(bytes) {
      const kind = kindOf(bytes);
      // A ping is always refused in the end, and that may overtake the offer or outlive its loss.
      if (kind === 'offer') answer.resolve({ kind, afterMs: performance.now() - sentMs });
      else if (otherwise.kind !== 'refusal') otherwise = { kind };
    },
    onFailure: (problem) => answer.reject(new UserError(problem)),
  });
  const send = () => {
    sentMs = performance.now();
    link.send({ port: 0, bytes: encodePacket({ loginRequest: request }) });
  };
  const repeating = setInterval(send, REPEAT_MS);
  const waiting = setTimeout(() => answer.resolve(otherwise), PATIENCE_MS);
  try {
    send();
    return await answer.promise;
  } finally {
    clearInterval(repeating);
    clearTimeout(waiting);
    await link.close();
  }
}

function verdictOn(answer: Answer, server: ServerAddress): Verdict {
  const name = server.kind === 'udp' ? `${server.host}, port ${server.port},` : server.url.host;
  switch (answer.kind) {
    case 'offer':
      return ok(`${name} began a login in ${Math.ceil(answer.afterMs)} ms. No account was used.`);
    case 'refusal':
      return warning(
        `${name} answered, but would not begin a login.`,
        'It may be full or shutting down: try again later.',
      );
    case 'nonsense':
      return fault(
        `${name} answered, but not as an Asheron's Call server does.`,
        "Check the port against the server's own instructions.",
      );
    case 'silence':
      return fault(
        `${name} did not answer within ${PATIENCE_MS / 1000} s.`,
        server.kind === 'udp'
          ? `Check the address, that the server is up, and that no firewall blocks UDP ports ${server.port} and ${server.port + 1}.`
          : 'The WebSocket opened, so ask its keeper whether the game server behind it is up.',
      );
  }
}

export async function checkServer(address: string): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  let remedy = 'Give --server host, host:port or a wss:// address.';
  try {
    const server = parseAddress(address);
    if (server.kind === 'udp') {
      remedy = "Check the name against the server's own instructions, and that you are online.";
      const found = (await resolveServer(server)).address;
      if (found !== server.host) verdicts.push(ok(`${server.host} is at ${found}.`));
    }
    remedy = 'Check the address and your network, and that the server is up.';
    return [...verdicts, verdictOn(await ping(address), server)];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [...verdicts, fault(error.message, remedy)];
  }
}
