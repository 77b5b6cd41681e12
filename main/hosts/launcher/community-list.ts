// The community's list of servers. It has no licence, so it is fetched when asked for and not kept.

import { messageOf, UserError } from '../../../shared/errors.ts';
import type { HostContext } from '../runtime/context.ts';
import { decodeText, tooLarge } from '../store/text-file.ts';
import { MAX_LIST_BYTES, parseServers } from './server-items.ts';

const USUAL_URL = 'https://raw.githubusercontent.com/acresources/serverslist/master/Servers.xml';
const LIMIT_MS = 15_000;

export function listUrl({ ACDREAM_SERVER_LIST: given }: HostContext['env']): string {
  return given?.trim() ? given : USUAL_URL;
}

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) {
    await body?.cancel();
    throw new UserError(`the answer was HTTP ${status}`);
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body as ReadableStream<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_LIST_BYTES) throw tooLarge(MAX_LIST_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Rejects with a `UserError`. */
export async function fetchServers(url: string, cancel: AbortSignal, limitMs = LIMIT_MS) {
  const deadline = AbortSignal.timeout(limitMs);
  try {
    return parseServers(decodeText(await download(url, AbortSignal.any([cancel, deadline]))));
  } catch (error) {
    const cause = (error instanceof Error && error.cause) || error;
    const why = deadline.aborted ? `it took over ${limitMs / 1000} s` : messageOf(cause);
    throw new UserError(`The server list could not be had (${why}).`);
  }
}
