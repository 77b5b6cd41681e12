import { expect, test } from 'vitest';
import { Capture } from '../../main/net/capture/index.ts';
import { hex } from '../../shared/hex.ts';
import { toHex } from '../support/bytes.ts';
import { c2s, counters, flatPosition, MOVEMENT_TYPES, s2c, tidy } from '../support/messages.ts';
import { describeReference, referenceJson, referencePath } from '../support/reference.ts';

const readAll = (name: string) =>
  [...new Capture(referencePath(name)).messages()].map(({ direction, bytes }, index) => ({
    ...{ index, direction, bytes },
    ...{ s2c, c2s }[direction].read(bytes),
  }));

for (const name of ['captures/login-to-character-list.pcap', 'captures/login-to-world.pcap']) {
  describeReference(`the messages of ${name}`, name, () => {
    test('are read to their last byte and written back the same', () => {
      const messages = readAll(name);
      expect(messages.length).toBeGreaterThan(0);
      for (const { name, bytes, again } of messages) {
        expect(toHex(again.bytes), name).toBe(toHex(bytes));
      }
    });
  });
}

describeReference('an independent decode', 'captures/login-to-world.expected.json', () => {
  const expected = referenceJson('captures/login-to-world.expected.json');
  const messages = readAll('captures/login-to-world.pcap');

  const id = (value) => (value === undefined ? undefined : hex(value));

  function tally(direction, key) {
    const counts = {};
    for (const message of messages) {
      if (message.direction !== direction || message[key] === undefined) continue;
      const code = hex(message[key], 4);
      counts[code] = (counts[code] ?? 0) + 1;
    }
    return counts;
  }

  function expectRows(name, rows, toRow) {
    const ours = messages
      .filter((message) => message.name === name)
      .map(({ index, fields }) => ({ message: index, guid: hex(fields.guid), ...toRow(fields) }));
    expect(tidy(ours)).toEqual(tidy(rows));
  }

  const place = (position) => position && { ...flatPosition(position), cell: hex(position.cell) };

  test('counts the same messages', () => {
    expect(messages).toHaveLength(expected.consumedToLastByte.messages);
    expect(tally('s2c', 'opcode')).toEqual(expected.opcodes.serverToClient);
    expect(tally('c2s', 'opcode')).toEqual(expected.opcodes.clientToServer);
    expect(tally('s2c', 'type')).toEqual(expected.gameEvents);
    expect(tally('c2s', 'type')).toEqual(expected.gameActions);
  });

  test("agrees with ACE's layout where the other decoder could not", () => {
    for (const { message, gameEvent, aceLayoutConsumed } of expected.consumedToLastByte
      .exceptions) {
      expect(messages[message].type).toBe(Number(gameEvent));
      expect(messages[message].again.bytes).toHaveLength(aceLayoutConsumed);
    }
  });

  test('finds the same objects', () => {
    expectRows('CreateObject', expected.createdObjects, ({ physics, weenie }) => ({
      name: weenie.name,
      wcid: weenie.wcid,
      setup: id(physics.setup),
      physicsState: hex(physics.state),
      position: place(physics.position),
      parent: id(physics.parent?.guid),
      container: id(weenie.container),
      wielder: id(weenie.wielder),
      instanceSeq: physics.sequences.instance,
    }));
  });

  test('finds the same positions', () => {
    expectRows('UpdatePosition', expected.positionUpdates, ({ flags, position, sequences }) => ({
      flags,
      ...place(position),
      ...counters(sequences),
    }));
  });

  test('finds the same states', () => {
    expectRows('SetState', expected.setStates, ({ state, sequences }) => ({
      state: hex(state),
      ...counters(sequences),
    }));
  });

  test('finds the same motions', () => {
    expectRows('UpdateMotion', expected.motions, ({ sequences, autonomous, movement }) => ({
      ...counters(sequences),
      autonomous,
      movementType: MOVEMENT_TYPES[movement.kind],
      stance: movement.stance,
    }));
  });
});
