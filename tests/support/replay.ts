import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Client } from '../../main/client/client.ts';
import type { ClientEvent } from '../../main/client/events.ts';
import { directionOf, type Direction } from '../../main/net/capture/direction.ts';
import { Capture } from '../../main/net/capture/index.ts';
import { ClientSession } from '../../main/net/client-session.ts';
import { decodePacket } from '../../main/net/packet.ts';
import { decodeClientMessage, decodeServerMessage } from '../../main/protocol/index.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import type { Practice } from './practice.ts';
import type { Seat } from './rig.ts';
import { Witness } from './witness.ts';

const NONE = { total: 0, runs: [] };

/** The path of a capture of this client on ACE. The longer ones are compressed. */
export function fixture(name: string) {
  const path = join(import.meta.dirname, `../fixtures/ace-sessions/${name}.pcap`);
  return existsSync(path) ? path : `${path}.gz`;
}

export const captureAt = (path: string) =>
  path.endsWith('.gz') ? new Capture(path, [gunzipSync(readFileSync(path))]) : new Capture(path);

/** A capture's messages in one direction or both, less any that can't be read. */
export function trafficIn(path: string, only?: Direction) {
  return [...captureAt(path).messages()].flatMap(({ direction, bytes }) => {
    if (only && direction !== only) return [];
    const decoded = (direction === 's2c' ? decodeServerMessage : decodeClientMessage)(bytes);
    return decoded.kind === 'message' ? [decoded.message] : [];
  });
}

export type Traffic = ReturnType<typeof trafficIn>;

/** Feeds a client what the server sent in a capture, at the pace at which it was sent. */
export function replay(
  path: string,
  afterEach: (client: Client, observer: Witness) => void = () => {},
  load: Practice['load'] = () => ({ ok: false, reason: 'No DATs.' }),
) {
  const iterations = { portal: NONE, cell: NONE, language: NONE };
  const client = new Client({ account: 'replay', password: 'replay', iterations }, 0);
  const observer = new Witness();
  client.step({ type: 'preferences', preferences: { quickPortals: true, viewDistance: 1 } }, 0);
  let startS: number;
  let nowMs = 0;
  const tick = () => {
    const output = client.step({ type: 'tick', linkDrops: 0 }, (nowMs += TICK_MS));
    observer.take(output);
    for (const request of output.assetRequests) {
      const arrival = { kind: request.kind, request, outcome: load(request) };
      observer.take(client.step({ type: 'asset', arrival } as ClientEvent, nowMs));
    }
  };
  for (const { payload, unixS } of captureAt(path).datagrams()) {
    startS ??= unixS;
    if (directionOf(decodePacket(payload).packet) === 'c2s') continue;
    while (nowMs < (unixS - startS) * 1000) tick();
    observer.take(client.step({ type: 'datagram', bytes: payload }, nowMs));
    afterEach(client, observer);
  }
  for (let ticks = 0; ticks < 3; ticks++) tick();
  return { client, observer };
}

/** The messages that a rig's server sent to one seat. */
export function heardBy({ journal }: Seat): Traffic {
  const listener = new ClientSession({ account: 'a', password: 'b' }, 0);
  for (const [event, nowMs] of journal) {
    if (event.type === 'datagram') listener.receive(event.bytes, nowMs);
  }
  return listener.drain().events.flatMap((event) => {
    const decoded = event.kind === 'message' ? decodeServerMessage(event.bytes) : undefined;
    return decoded?.kind === 'message' ? [decoded.message] : [];
  });
}
