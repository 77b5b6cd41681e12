import { once } from 'node:events';
import { get } from 'node:http';
import { decode, encode } from 'cbor-x';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serveToBrowser } from '../../../../main/hosts/browser/browser-host.ts';
import type { PageEnd } from '../../../../main/hosts/window/page-host.ts';

async function serve() {
  const heard: unknown[] = [];
  const pages = {
    attach(page: PageEnd) {
      page.post({ kind: 'chat', lines: [] });
      return { onMessage: (message) => heard.push(message), onClose: () => heard.push('closed') };
    },
  };
  const host = await serveToBrowser(
    pages,
    new Map([['', { body: Uint8Array.of(1), headers: {} }]]),
  );
  onTestFinished(() => host.close());
  const url = new URL(host.url);
  const status = async (path: string, headers = {}) => {
    const [response] = await once(get(url.origin, { path, headers }), 'response');
    return response.resume().statusCode;
  };
  const connect = (path: string, headers = {}) =>
    new WebSocket(`ws://${url.host}${path}`, { headers });
  return { url, heard, status, connect };
}

test('the page is served only with the token, under our own Host and Origin', async () => {
  const { url, status } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await status(url.pathname)).toBe(200);
  expect(await status(`${url.pathname}../../package.json`)).toBe(404);
  expect(await status('/')).toBe(403);
  expect(await status(`/${'0'.repeat(32)}/`)).toBe(403);
  expect(await status(url.pathname, { host: `example.test:${url.port}` })).toBe(403);
  expect(await status(url.pathname, { origin: 'http://example.test' })).toBe(403);
});

test('so is the port, which also needs an Origin', async () => {
  const { url, connect } = await serve();
  for (const [path, headers] of [
    ['/port', { origin: url.origin }],
    [`${url.pathname}port`, {}],
    [`${url.pathname}port`, { origin: 'http://example.test' }],
    [`${url.pathname}port`, { origin: url.origin, host: 'example.test' }],
  ] as const) {
    await expect(once(connect(path, headers), 'open')).rejects.toThrow(/403/);
  }
});

test('values cross the port both ways, and rubbish does not break it', async () => {
  const { url, heard, connect } = await serve();
  const socket = connect(`${url.pathname}port`, { origin: url.origin });
  const [greeting] = await once(socket, 'message');
  expect(decode(greeting)).toEqual({ kind: 'chat', lines: [] });
  socket.send(Uint8Array.of(0x9b, 0xff));
  socket.send(encode({ name: 'stop' }));
  socket.send(new Uint8Array(100_000));
  await vi.waitFor(() => expect(heard).toEqual([undefined, { name: 'stop' }, 'closed']), 30_000);
});
