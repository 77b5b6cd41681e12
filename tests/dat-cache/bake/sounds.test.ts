import { describe, expect, it } from 'vitest';
import { tableOf } from '../../../shared/records/index.ts';
import { packTerrain } from '../../../shared/terrain/surface.ts';
import { HOME, ID, landBlockOf, REGION, setupOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const WAVE = 0x0a000001;
const TABLE = 0x20000009;
const CHOICES = [{ wave: WAVE, priority: 0.5, probability: 0.25, volume: 0.75 }];
const TABLE_RECORD = {
  id: TABLE,
  rootKey: 0,
  rootChoices: [],
  sounds: tableOf([[0x46, { choices: CHOICES, childCount: 0 }]]),
};
const SOUNDS = new Map([[0x46, CHOICES]]);

function bakeWave(data: Iterable<number>, changes = {}) {
  const header = {
    ...{ format: 1, channels: 1, sampleRateHz: 11025, bytesPerS: 0, blockAlign: 0 },
    ...{ bitsPerSample: 16, extra: new Uint8Array(2), ...changes },
  };
  const world = tinyWorld({ portal: [{ id: WAVE, header, data: Uint8Array.from(data) }] });
  return world.bake({ kind: 'wave', id: WAVE });
}

describe('a wave', () => {
  it('has signed 16-bit samples, less any part of a frame at its end', () => {
    expect(bakeWave([1, 2, 0xff, 0xff, 7, 7, 9], { channels: 2 })).toEqual({
      kind: 'pcm',
      sampleRateHz: 11025,
      channels: 2,
      samples: Int16Array.of(0x201, -1),
    });
  });

  it('may have unsigned 8-bit samples', () => {
    const samples = Int16Array.of(-0x8000, 0, 0x7f00);
    expect(bakeWave([0, 128, 255], { bitsPerSample: 8 })).toMatchObject({ samples });
  });

  it('may be an MP3, which is left for the page to decode', () => {
    const bytes = Uint8Array.of(0, 0xff, 0xe3, 0x20);
    expect(bakeWave(bytes, { format: 0x55, bitsPerSample: 0 })).toEqual({ kind: 'mp3', bytes });
  });

  it.each([
    [{ format: 2 }, 'its format is 0x0002, neither PCM nor MP3'],
    [{ format: 0x55 }, 'its MP3 has no frames'],
    [{ channels: 0 }, 'it has 0 channels'],
    [{ bitsPerSample: 12 }, 'its samples have 12 bits'],
    [{ sampleRateHz: 0 }, 'its sample rate is 0 Hz'],
    [{ channels: 2 }, 'it has no samples'],
  ])('is refused by name with %o', (changes, why) => {
    expect(() => bakeWave([1, 2], changes)).toThrow(`Wave 0x0A000001 is damaged (${why})`);
  });
});

it('finds a sound table by its id or its Setup’s, and none for a model without', () => {
  const noisy = setupOf(0x02000009, { parts: [], placements: new Map(), defaultSoundTable: TABLE });
  const world = tinyWorld({ portal: [TABLE_RECORD, noisy] });
  const found = [TABLE, noisy.id, ID.post, ID.flag].map((id) => world.bake({ kind: 'sounds', id }));
  expect(found).toEqual([SOUNDS, SOUNDS, new Map(), new Map()]);
  expect(() => world.bake({ kind: 'sounds', id: TABLE + 1 })).toThrow('0x2000000A is missing');
});

it('finds the interface’s table through the enum maps', () => {
  const none = tableOf([]);
  const mapOf = (id, ...entries) => ({
    ...{ id, clientIds: tableOf(entries) },
    ...{ clientNames: none, serverIds: none, serverNames: none },
  });
  const portal = [
    TABLE_RECORD,
    mapOf(0x25000000, [6, 0x25000001], [7, 0x25000010]),
    mapOf(0x25000010, [0x10000002, ID.idle], [0x10000003, TABLE]),
  ];
  expect(tinyWorld({ portal }).bake({ kind: 'interface-sounds' })).toEqual(SOUNDS);
  expect(tinyWorld().bake({ kind: 'interface-sounds' })).toEqual(new Map());
});

describe('a landblock’s sounds', () => {
  const manner = { volume: 0.5, chance: 0.25, minIntervalS: 2, maxIntervalS: 3 };
  const sounds = [0x46, 0x47].map((sound) => ({ sound, ...manner }));
  const region = {
    ...REGION,
    ambiences: [TABLE + 1, TABLE].map((soundTable) => ({ soundTable, sounds })),
    sceneTypes: [-1, 1, 0].map((ambienceIndex) => ({ ambienceIndex, scenes: [] })),
    terrainTypes: [[0], [2, 0xffffffff, 1]].map((sceneTypes) => ({
      name: '',
      color: 0,
      sceneTypes,
    })),
  };
  const bakeWith = (sceneSlot) => {
    const word = packTerrain({ road: 0, type: 1, sceneSlot });
    const land = landBlockOf(HOME, 0, (vertex) => (vertex === 2 * 9 + 5 ? word : 0));
    const world = tinyWorld({ portal: [region, TABLE_RECORD], cell: [land] });
    return { ...world.bake({ kind: 'land-sounds', landblock: HOME }), faults: world.faults() };
  };

  it('follow each corner’s terrain and scene type', () => {
    const { ambiences, cells } = bakeWith(2);
    expect(ambiences).toMatchObject([[{ choices: CHOICES, ...manner }]]);
    expect([...cells]).toEqual(
      Array(64)
        .fill(-1)
        .with(2 * 8 + 5, 0),
    );
    expect(bakeWith(1).ambiences).toEqual([]);
  });

  it('do without a table that is missing', () => {
    expect(bakeWith(0)).toMatchObject({
      ambiences: [[]],
      faults: ['SoundTable 0x2000000A is missing'],
    });
  });

  it('reach only the rooms that see the outdoors', () => {
    expect([...bakeWith(2).airyRooms]).toEqual([0x100]);
  });
});
