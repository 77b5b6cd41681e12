import { Client } from '../../main/client/client.ts';
import type { ClientEvent } from '../../main/client/events.ts';
import { directionOf } from '../../main/net/capture/direction.ts';
import { Capture } from '../../main/net/capture/index.ts';
import { decodePacket } from '../../main/net/packet.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { Observer } from './observer.ts';

const NONE = { total: 0, runs: [] };

/** Feeds a client what the server sent in a capture, at the pace at which it was sent. */
export function replay(
  path: string,
  afterEach: (client: Client, observer: Observer) => void = () => {},
) {
  const iterations = { portal: NONE, cell: NONE, language: NONE };
  const client = new Client({ account: 'replay', password: 'replay', iterations }, 0);
  const observer = new Observer();
  let startS: number;
  let nowMs = 0;
  const tick = () => {
    const output = client.step({ type: 'tick', linkDrops: 0 }, (nowMs += TICK_MS));
    observer.take(output);
    for (const request of output.assetRequests) {
      const arrival = { kind: request.kind, request, outcome: { ok: false, reason: 'No DATs.' } };
      observer.take(client.step({ type: 'asset', arrival } as ClientEvent, nowMs));
    }
  };
  for (const { payload, unixS } of new Capture(path).datagrams()) {
    startS ??= unixS;
    if (directionOf(decodePacket(payload).packet) === 'c2s') continue;
    while (nowMs < (unixS - startS) * 1000) tick();
    observer.take(client.step({ type: 'datagram', bytes: payload }, nowMs));
    afterEach(client, observer);
  }
  for (let ticks = 0; ticks < 3; ticks++) tick();
  return { client, observer };
}
