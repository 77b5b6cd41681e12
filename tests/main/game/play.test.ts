import { expect, test } from 'vitest';
import type { ServerFields } from '../../../main/protocol/index.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();
const [NEAR, FAR, STONE] = [0x80000001, 0x80000002, 0x80000003];

function thing(guid: number, name: string, northM: number, usable: number) {
  const fields = actorAt(guid, fromSpawn([2, northM, 0])).creation()
    .fields as ServerFields<'CreateObject'>;
  const weenie = { ...fields.weenie, name, usable, itemType: 0 };
  return { name: 'CreateObject', fields: { ...fields, weenie } } as const;
}

test('a line is not finished until the server has had time to say what it caused', () => {
  const { rig, seat, server, arrive } = puppetShow(practice);
  arrive();
  server.heard.length = 0;
  seat.command({ name: 'chat', text: '@anything' });
  rig.run(0.1);
  expect(server.heard.map(({ name }) => name)).toEqual(['Talk', 'PingRequest']);
  expect(seat.client.idle).toBe(false);
  rig.until(() => seat.client.idle);
  expect(server.all('PingRequest')).toHaveLength(2);
});

test('/use takes the nearest of that name, and lasts until the server is done', () => {
  const { rig, seat, server, say, arrive } = puppetShow(practice);
  arrive();
  say(thing(FAR, 'Lever', 20, 0x20), thing(NEAR, 'Lever', 10, 0x20));
  seat.command({ name: 'chat', text: '/use lever' });
  rig.run(2);
  expect([server.all('Use'), seat.client.idle]).toEqual([[{ guid: NEAR }], false]);
  say({ name: 'UseDone', fields: { error: 0 } });
  say();
  expect(seat.client.idle).toBe(true);
  seat.type('/use ladder');
  expect(seat.reports.at(-1)).toEqual({
    event: 'error',
    message: 'There is nothing called ladder here.',
  });
});

test('the use key takes what is usable and at hand', () => {
  const { rig, seat, server, say, arrive } = puppetShow(practice);
  arrive();
  say(thing(FAR, 'Lever', 20, 0x20), thing(STONE, 'Stone', 0, 0x1));
  seat.command({ name: 'use' });
  say(thing(NEAR, 'Door', 2, 0x20));
  seat.command({ name: 'use' });
  rig.run(0.2);
  expect(server.all('Use')).toEqual([{ guid: NEAR }]);
});
