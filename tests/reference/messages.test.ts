import { expect, test } from 'vitest';
import { PHYSICS_STATE, EFFECT } from '../../main/protocol/index.ts';
import { datIterations } from '../../main/protocol/messages/dat-check.ts';
import { clientText, serverText } from '../../main/protocol/parts/text.ts';
import { datId } from '../../main/protocol/parts/values.ts';
import { decode, encode, packedId, Reader } from '../../shared/codec/index.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { counters, flatPosition, MOVEMENT_TYPES, s2c, tidy } from '../support/messages.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

/** Renames keys, and leaves out those that `names` maps to null. */
const renamed = (value, names) =>
  Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => names[key] !== null)
      .map(([key, field]) => [names[key] ?? key, field]),
  );

function theirMovement({ kind, flags, state, destination, params, headingDeg, ...rest }) {
  const [x, y, z] = destination?.origin ?? [];
  return {
    ...rest,
    movementType: MOVEMENT_TYPES[kind],
    motionFlags: flags,
    stateFlags: state?.flags,
    state: state && renamed(state, { flags: null, stance: 'currentStyle' }),
    origin: destination && { cell: destination.cell, x, y, z },
    desiredHeading: headingDeg,
    params:
      params &&
      renamed(params, {
        stopDistanceM: 'distanceToObject',
        minDistanceM: 'minDistance',
        failDistanceM: 'failDistance',
        runBeyondM: 'walkRunThreshold',
        headingDeg: 'desiredHeading',
      }),
  };
}

function theirObject({ guid, dressing, physics, weenie }) {
  const { name, wcid, icon, itemType, descriptionFlags, ...optional } = weenie;
  const { movement, autonomous, position, parent, sequences, ...body } = physics;
  // We hold a stored offset of zero as no id; the vectors keep the type's prefix on it.
  const prefixed = (id, base) => (id === 0 ? base : id);
  return {
    ...{ guid, name, wcid, itemType, descriptionFlags, icon: prefixed(icon, 0x06000000) },
    model: {
      palette: dressing.subPalettes.length > 0 ? prefixed(dressing.palette, 0x04000000) : null,
      subPalettes: dressing.subPalettes.map(({ palette, offset, count }) => ({
        id: prefixed(palette, 0x04000000),
        offset: offset / 8,
        length: (count / 8) % 256,
      })),
      textures: dressing.textureSwaps.map(({ part, from, to }) => ({
        part,
        old: prefixed(from, 0x05000000),
        new: prefixed(to, 0x05000000),
      })),
      parts: dressing.partSwaps.map(({ part, gfxObj }) => ({
        part,
        id: prefixed(gfxObj, 0x01000000),
      })),
    },
    physics: {
      ...renamed(body, {
        flags: null,
        effectTable: 'physicsScriptTable',
        defaultEffect: 'defaultScript',
        defaultEffectIntensity: 'defaultScriptIntensity',
      }),
      movement: movement && { autonomous, ...theirMovement(movement) },
      position: position && flatPosition(position),
      parent: parent?.guid,
      parentLocation: parent?.location,
      sequences: renamed(sequences, { appearance: 'visualDesc' }),
    },
    weenie: {
      ...renamed(optional, {
        flags: null,
        moreFlags: null,
        usable: 'itemUseable',
        useRadiusM: 'useRadius',
        container: 'containerId',
        wieldedLocation: 'currentWieldedLocation',
        coverage: 'clothingPriority',
        effect: 'script',
        burden: 'encumbranceVal',
        spell: 'spellDID',
        hookItemTypes: 'hookItemType',
        monarch: 'monarchId',
        material: 'materialType',
        cooldown: 'cooldownId',
        cooldownS: 'cooldownDuration',
      }),
      iconOverlay: prefixed(optional.iconOverlay, 0x06000000),
      iconUnderlay: prefixed(optional.iconUnderlay, 0x06000000),
    },
  };
}

/** Our fields, under the names and in the units of the vectors. */
function theirFields(name, fields) {
  if (name === 'CreateObject') return theirObject(fields);
  const { sequences = {}, position, movement, characters, ...rest } = fields;
  return {
    ...rest,
    ...counters(sequences),
    ...(movement && theirMovement(movement)),
    position: position && flatPosition(position),
    characters: characters?.map((one) => renamed(one, { greyedOutS: 'secondsGreyedOut' })),
  };
}

/**
 * A vector lists what was put in. ACE keeps `defaultScript` and `script` in one property, so the
 * one that was set last is sent as both.
 */
function asSent({ name, fields }) {
  if (name !== 'CreateObject') return fields;
  const script = fields.weenie.script ?? fields.physics.defaultScript;
  return {
    ...fields,
    physics: { ...fields.physics, defaultScript: script },
    weenie: { ...fields.weenie, script },
  };
}

describeReference("ACE's messages", 'wire/messages.json', () => {
  const { vectors } = referenceJson('wire/messages.json');

  test.for([...new Set(vectors.map((vector) => vector.name))])('%s', (name) => {
    for (const vector of vectors.filter((each) => each.name === name)) {
      const decoded = s2c.read(fromHex(vector.hex));
      expect(decoded).toMatchObject({ name, opcode: Number(vector.opcode) });
      expect(tidy(theirFields(name, decoded.fields))).toEqual(tidy(asSent(vector)));
      expect(toHex(decoded.again.bytes)).toBe(vector.hex);
      expect(decoded.again.queue).toBe(vector.queue);
    }
  });
});

describeReference("ACE's strings and packed numbers", 'wire/strings.json', () => {
  const vectors = referenceJson('wire/strings.json');

  function expectBothWays(codec, value, hex) {
    expect(decode(codec, fromHex(hex))).toBe(value);
    expect(toHex(encode(codec, value))).toBe(hex);
  }

  test('strings from the server', () => {
    for (const { text, hex } of vectors.string16L) expectBothWays(serverText, text, hex);
  });

  test('packed numbers', () => {
    for (const { value, hex } of vectors.packedDword) expectBothWays(packedId(0), value, hex);
    for (const { value, type, hex } of vectors.packedDwordOfKnownType) {
      expectBothWays(datId(type), value === type ? 0 : value, hex);
    }
  });

  test('we write strings in the form that ACE reads correctly', () => {
    for (const { text, hex, ok } of vectors.string16LReadByAce) {
      expect(toHex(encode(clientText, text)) === hex, text).toBe(ok);
    }
  });

  test('we read as ACE does, and as Windows-1252 where ACE throws or finds garbage', () => {
    for (const { text, hex, aceThrows, aceReads, aceConsumes } of vectors.string16LReadByAce) {
      const garbled = aceThrows || aceReads.includes('\ufffd') || aceReads.includes('\0');
      const reader = new Reader(fromHex(hex + '5a'.repeat(8)));
      expect([clientText.read(reader), reader.offset]).toEqual(
        garbled ? [text, hex.length / 2] : [aceReads, aceConsumes],
      );
    }
  });
});

describeReference("ACE's reading of DAT iterations", 'wire/client.json', () => {
  test('each entry is read to its last byte and written back', () => {
    for (const entry of referenceJson('wire/client.json').dddIterationEntries) {
      const value = decode(datIterations, fromHex(entry.hex));
      expect(value).toMatchObject({
        fileType: entry.DatFileType,
        fileId: entry.DatFileId,
        total: entry.Iterations,
      });
      expect(toHex(encode(datIterations, value))).toBe(entry.hex);
    }
  });
});

describeReference("ACE's teleport", 'wire/teleport.json', () => {
  const { guid, destination, steps } = referenceJson('wire/teleport.json');

  test.for(['toPlayer', 'toObserver'])('%s: hide, move, then show', (audience) => {
    const messages = steps
      .flatMap((step) => step[audience])
      .map(({ opcode, hex }) => {
        const decoded = s2c.read(fromHex(hex));
        expect(decoded.opcode).toBe(Number(opcode));
        expect(toHex(decoded.again.bytes)).toBe(hex);
        return decoded;
      });
    const all = (name) => messages.filter((one) => one.name === name).map((one) => one.fields);

    expect(all('PlayEffect')).toMatchObject([{ guid, effect: EFFECT.hide }]);
    const [arrival] = all('UpdatePosition');
    expect(arrival.guid).toBe(guid);
    // ACE sets a player down 5 mm above the destination.
    expect(tidy(flatPosition(arrival.position))).toEqual({
      ...tidy(destination),
      z: expect.closeTo(destination.z, 1),
    });
    expect(all('PlayerTeleport').map((one) => one.sequences.teleport)).toEqual(
      audience === 'toPlayer' ? [arrival.sequences.teleport] : [],
    );
    const { hidden, ignoreCollisions, reportCollisions } = PHYSICS_STATE;
    const inTransit = hidden | ignoreCollisions;
    expect(all('SetState').map(({ state }) => state & (inTransit | reportCollisions))).toEqual([
      inTransit,
      reportCollisions,
    ]);
  });
});
