// Our layouts against what ACE's own classes wrote and read.

import { describe, expect, test } from 'vitest';
import { CLIENT_LAYOUTS, SERVER_LAYOUTS } from '../../../main/protocol/tables.ts';
import { fromHex, toHex } from '../../support/bytes.ts';
import { aceMessages, c2s, s2c } from '../../support/messages.ts';

const { server, client } = aceMessages();

const leaves = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value];

/** The values of `wanted`, in the order in which they occur in `fields`. */
function foundInOrder(fields, wanted) {
  const missing = [...wanted];
  for (const leaf of leaves(fields)) if (leaf === missing[0]) missing.shift();
  return wanted.slice(0, wanted.length - missing.length);
}

const written = (name, note?) =>
  server
    .filter((vector) => vector.note === note)
    .map((vector) => s2c.read(fromHex(vector.hex)))
    .find((decoded) => decoded.name === name).fields;

describe('what ACE writes', () => {
  test.for(server.map((vector) => [vector.aceClass, vector.note ?? '', vector]))(
    '%s %s',
    ([, , vector]) => {
      const { fields, again } = s2c.read(fromHex(vector.hex));
      expect(leaves(fields)).toEqual(expect.arrayContaining(vector.inputs ?? []));
      expect(again.queue).toBe(vector.queue);
      if (vector.aceMisstatesLength) expect(s2c.read(again.bytes).fields).toEqual(fields);
      else expect(toHex(again.bytes)).toBe(vector.hex);
    },
  );

  test('covers every entry of the table, and no entry hides another', () => {
    const names = new Set(server.map((vector) => s2c.read(fromHex(vector.hex)).name));
    expect([...names].sort()).toEqual(Object.keys(SERVER_LAYOUTS).sort());
  });

  test('a window layout ends where the possessions begin', () => {
    const descriptions = ['window layout, no possessions', 'window layout, one possession']
      .concat('every part')
      .map((note) => written('PlayerDescription', note));
    const shapes = descriptions.map(({ options, inventory, equipped }) =>
      [options.windowLayout, inventory, equipped].map((part) => part.length),
    );
    expect(shapes).toEqual([
      [28, 0, 0],
      [28, 1, 0],
      [28, 4, 2],
    ]);
  });

  test('an allegiance is a chain of patrons from the monarch down', () => {
    const { monarch, members } = written('AllegianceUpdate').profile;
    const [patron, self] = members;
    expect(members.map((member) => member.patron)).toEqual(
      [monarch, patron, self, self].map((member) => member.guid),
    );
  });

  test("a vendor's endless stock is -1", () => {
    const [endless, counted] = written('ApproachVendor').items;
    expect(endless.stock).toBe(-1);
    expect(counted.stock).toBe(counted.weenie.stackSize);
  });
});

describe('what ACE reads', () => {
  const JUMP_BYTES_THAT_ACE_READS = 12 + 32;

  test.for(client.map((vector) => [vector.name, vector]))('%s', ([, vector]) => {
    const { name, fields, again } = c2s.read(fromHex(vector.hex));
    expect(name).toBe(vector.name);
    expect(toHex(again.bytes)).toBe(vector.hex);
    expect(vector.aceConsumed).toBe(
      name === 'Jump' ? JUMP_BYTES_THAT_ACE_READS : again.bytes.length,
    );
    if (vector.aceRead) expect(foundInOrder(fields, vector.aceRead)).toEqual(vector.aceRead);
  });

  test('covers every entry of the table', () => {
    const names = new Set(client.map((vector) => vector.name));
    expect([...names].sort()).toEqual(Object.keys(CLIENT_LAYOUTS).sort());
  });
});
