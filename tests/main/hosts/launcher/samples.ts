// Launcher files of our own making, and a server list on loopback.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const THWARG = join(import.meta.dirname, 'thwarg');
export const SERVERS_XML = readFileSync(join(THWARG, 'Servers/UserServerList.xml'), 'utf8');

export async function serveList(answer = (reply) => reply.end(SERVERS_XML)) {
  const list = { url: '', requests: 0 };
  const server = createServer((_, reply) => (list.requests++, answer(reply)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  list.url = `http://127.0.0.1:${server.address().port}/Servers.xml`;
  return list;
}
