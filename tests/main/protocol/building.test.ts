// What callers rely on when they build messages and sort out what arrives.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CHARACTER_ERROR,
  CREATE_RESULT,
  DAT_FILE,
  describeCharacterError,
  describeCreateResult,
  encodeClientMessage,
  encodeServerMessage,
} from '../../../main/protocol/index.ts';
import { fromHex, toHex } from '../../support/bytes.ts';
import { c2s, s2c } from '../../support/messages.ts';

const through = (side, name, fields) => side.read(side.write({ name, fields }).bytes).fields;

const sequences = {
  position: 1,
  movement: 2,
  state: 3,
  vector: 4,
  teleport: 5,
  serverControl: 6,
  forcePosition: 7,
  appearance: 8,
  instance: 9,
};
const plain = { palette: 0, subPalettes: [], textureSwaps: [], partSwaps: [] };

describe('flag words follow the fields', () => {
  test('stale bits are cleared and missing ones set', () => {
    const position = { cell: 0xa9b40019, origin: [1, 2, 3], rotation: [0, 0, 1, 0] };
    const update = { guid: 1, flags: 0x41, position, placement: 3, grounded: true, sequences };
    expect(through(s2c, 'UpdatePosition', update)).toMatchObject({ flags: 0x3e, position });
  });

  test('a field of the second weenie header brings that header with it', () => {
    const weenie = { flags: 0, name: 'Cat', wcid: 7, icon: 0, itemType: 16, descriptionFlags: 1 };
    const object = { guid: 1, dressing: plain, physics: { flags: 0, state: 0, sequences } };
    expect(
      through(s2c, 'CreateObject', { ...object, weenie: { ...weenie, petOwner: 5 } }).weenie,
    ).toEqual({ ...weenie, descriptionFlags: 0x04000001, moreFlags: 0x8, petOwner: 5 });
  });

  test('a sticky object sets its bit', () => {
    const state = { flags: 0, commands: [] };
    const movement = { kind: 'state', flags: 2, stance: 0x3d, state, stickyObject: 77 };
    expect(
      through(s2c, 'UpdateMotion', { guid: 1, sequences, autonomous: false, movement }).movement,
    ).toEqual({ ...movement, flags: 3 });
  });
});

describe('dressing', () => {
  const dressed = (range) => ({
    guid: 1,
    sequences,
    dressing: { ...plain, palette: 0x04000001, subPalettes: [{ palette: 0x04000002, ...range }] },
  });

  test('a whole palette is sent as a count of zero', () => {
    const fields = dressed({ offset: 0, count: 2048 });
    const { bytes } = s2c.write({ name: 'ObjDescEvent', fields });
    expect(toHex(bytes.subarray(8, 18))).toBe('11010000010002000000');
    expect(s2c.read(bytes).fields.dressing).toEqual(fields.dressing);
  });

  test('a range that is not in eights is refused by name', () => {
    expect(() => through(s2c, 'ObjDescEvent', dressed({ offset: 4, count: 8 }))).toThrow(
      /dressing\.subPalettes\.0\.offset/,
    );
  });
});

describe('text', () => {
  test('whatever a player types arrives, and leaves the next field whole', async () => {
    const unit = fc.constantFrom('a', ' ', 'é', '€', '😀', '\ud83d', '\ude00', '\0', '\ufeff');
    const sendable = (text) => text.toWellFormed().replaceAll('\0', '\ufffd');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), fc.string({ unit }), async (text, targetName) => {
        expect(through(c2s, 'Tell', { text, targetName })).toEqual({
          text: sendable(text),
          targetName: sendable(targetName),
        });
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test("the retail client's Windows-1252 is understood", () => {
    const tell = 'b1f70000010000005d000000' + '0400636166e90000' + '03005a6feb000000';
    expect(c2s.read(fromHex(tell)).fields).toEqual({ text: 'café', targetName: 'Zoë' });
  });

  test('the server keeps accents, and marks what Windows-1252 lacks', () => {
    expect(through(s2c, 'ServerMessage', { text: '“Zoë” 5€ 日😀', chatType: 3 })).toEqual({
      text: '“Zoë” 5€ ??',
      chatType: 3,
    });
  });
});

describe('envelopes', () => {
  test('a number is spent only on an event or action that was written', () => {
    let next = 1;
    const envelope = { guid: 0x50000001, nextSequence: () => next++ };
    encodeClientMessage({ name: 'CharacterEnterWorldRequest', fields: {} }, envelope);
    encodeServerMessage({ name: 'CharacterLogOff', fields: {} }, envelope);
    expect(() =>
      encodeClientMessage({ name: 'Talk', fields: { text: 'a'.repeat(70_000) } }, envelope),
    ).toThrow(/in text/);
    const action = encodeClientMessage({ name: 'LoginComplete', fields: {} }, envelope);
    const event = encodeServerMessage({ name: 'PingResponse', fields: {} }, envelope);
    expect(toHex(action.bytes)).toBe('b1f7000001000000a1000000');
    expect(toHex(event.bytes)).toBe('b0f700000100005002000000ea010000');
  });
});

describe('outcomes', () => {
  test('an unknown message keeps its opcode and type', () => {
    expect(s2c.decode(fromHex('34120000'))).toEqual({ kind: 'unknown', opcode: 0x1234 });
    expect(c2s.decode(fromHex('b1f700000100000099990000'))).toMatchObject({
      kind: 'unknown',
      opcode: 0xf7b1,
      type: 0x9999,
    });
  });

  test.for([
    ['a count that no bytes back', '58f6000000000000ffffff7f', /count of 2147483647.*characters/],
    ['bytes after the last field', '46f700000100005000', /1 bytes are left over/],
    ['half a header', 'b0f7000001000050', /4 bytes are needed/],
    ['nothing at all', '', /4 bytes are needed/],
  ] as const)('%s is malformed', ([, hex, error]) => {
    expect(s2c.decode(fromHex(hex))).toMatchObject({
      kind: 'malformed',
      error: expect.stringMatching(error),
    });
  });

  test('iteration runs that miss their total are never sent, since ACE would read past them', () => {
    const files = [{ ...DAT_FILE.portal, total: 5, runs: [-4, 1] }];
    expect(() => through(c2s, 'DDD_InterrogationResponse', { language: 1, files })).toThrow(
      /4 iterations, not 5/,
    );
  });

  test('each refusal has a sentence of its own', () => {
    const sentences = [
      ...Object.values(CHARACTER_ERROR).map(describeCharacterError),
      ...Object.values(CREATE_RESULT).map(describeCreateResult),
    ];
    expect(new Set(sentences).size).toBe(sentences.length);
    expect(sentences.join()).not.toMatch(/unknown reason/);
    expect(describeCharacterError(99)).toMatch(/unknown reason 99/);
  });
});
