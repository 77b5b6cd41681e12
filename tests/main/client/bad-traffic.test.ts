import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { encodeServerMessage } from '../../../main/protocol/index.ts';
import { mutation } from '../../support/mutation.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();

test('malformed datagrams and unknown or broken messages are counted, and play goes on', () => {
  const { rig, seat, server, say, arrive } = puppetShow(practice);
  arrive();
  seat.step({ type: 'datagram', bytes: Uint8Array.of(1, 2, 3) });
  seat.step({ type: 'datagram', bytes: new Uint8Array(20).fill(7, 8, 12) });
  server.sayBytes(Uint8Array.of(0x34, 0x12, 0, 0, 9));
  server.sayBytes(Uint8Array.of(0x45, 0xf7, 0, 0, 9));
  say({ name: 'ServerMessage', fields: { text: 'Still here', chatType: 0 } });
  seat.type('/stats');
  rig.run(1);
  expect(seat.chat).toContain('Still here');
  expect(seat.reports.at(-1)).toMatchObject({
    stats: { droppedDatagrams: 2, unknownMessages: 1, malformedMessages: 1 },
  });
});

test('no damaged message about an object stops the client, or puts anything at no place', async () => {
  const { rig, seat, server, player, arrive } = puppetShow(practice);
  arrive();
  const other = actorAt(0x80000001, fromSpawn([2, 5, 0]));
  const sources = [
    () => other.creation(),
    () => other.reportPosition(),
    () => other.move({ ...STANDING, forward: 1, turn: 1 }, false),
    () => other.launch([1, 2, 3]),
    () => player.reportPosition(),
    () => player.move({ ...STANDING, running: true, forward: 2 }, true),
  ];
  seat.steer({ forward: 1, turn: 1 });
  await fc.assert(
    fc.property(fc.constantFrom(...sources), mutation, (source, mutate) => {
      const { bytes } = encodeServerMessage(source(), { guid: 0, nextSequence: () => 0 });
      server.sayBytes(Uint8Array.of(...bytes.subarray(0, 4), ...mutate(bytes.subarray(4))));
      rig.tick();
      for (const guid of seat.shown.keys()) {
        const { origin = [], rotation = [] } = seat.positionOf(guid) ?? {};
        expect([...origin, ...rotation].every(Number.isFinite)).toBe(true);
      }
    }),
    { seed: 7, numRuns: 1500, endOnFailure: true },
  );
  expect(seat.views.screen.kind).toBe('world');
});
