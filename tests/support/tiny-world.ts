// A few lopsided records, in which a mirrored axis or a swapped index gives a different answer.

import { join } from 'node:path';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { DAT_KINDS } from '../../dat-cache/container/layout.ts';
import { writeDat } from '../../dat-cache/container/write-dat.ts';
import type { AssetOf, AssetRequest, AssetSource } from '../../shared/assets/index.ts';
import { decode, encode } from '../../shared/codec/index.ts';
import { packFrames, packVertices, PIXEL_FORMAT, recordKind } from '../../shared/records/index.ts';
import { headingRotation, IDENTITY, UNROTATED, ZERO } from '../../shared/space/frame.ts';
import { cellId } from '../../shared/space/position.ts';

export const ID = {
  flag: 0x01000001,
  wall: 0x01000002,
  puppet: 0x02000001,
  post: 0x02000002,
  idle: 0x03000001,
  stride: 0x03000002,
  palette: 0x04000001,
  dye: 0x04000002,
  cloth: 0x05000001,
  grass: 0x05000002,
  mask: 0x05000003,
  clothImage: 0x06000001,
  clothSurface: 0x08000001,
  redSurface: 0x08000002,
  motions: 0x09000001,
  rooms: 0x0d000001,
  scene: 0x12000001,
  region: 0x13000000,
};
export const HOME = 0x1020;
export const EAST = 0x1120;
export const HAND = 1;

export const frameAt = (x, y, z, headingDeg = 0) => ({
  origin: [x, y, z] as const,
  rotation: headingDeg ? headingRotation(headingDeg) : UNROTATED,
});
const pose = (...frames) => ({ partFrames: packFrames(frames), hooks: [] });
const ball = (radius) => ({ center: ZERO, radius });

export const polygonOf = (changes = {}) => ({
  vertexIds: [0, 1, 2, 3],
  stippling: 0,
  sides: 0,
  frontSurface: 0,
  backSurface: -1,
  frontUvIndices: [0, 0, 0, 0],
  ...changes,
});

/** 2 m wide and 1 m tall, facing south, with its picture upright. */
const quad = packVertices(
  [
    [0, 0, 0, 1],
    [2, 0, 1, 1],
    [2, 1, 1, 0],
    [0, 1, 0, 0],
  ].map(([x, z, u, v]) => ({
    position: [x, 0, z],
    normal: [0, -1, 0],
    uvs: [
      [u, v],
      [u * 3, v / 2],
    ],
  })),
);
const solidLeaf = { tag: 'LEAF', index: 0, solid: true, sphere: ball(3), polygonIds: [7] };

export const gfxObjOf = (id, polygons = [polygonOf()], changes = {}) => ({
  id,
  flags: 0x2,
  surfaces: [ID.clothSurface, ID.redSurface],
  vertices: quad,
  sortCenter: ZERO,
  polygons: new Map(polygons.entries()),
  drawingBsp: { tag: 'LEAF', index: 0 },
  ...changes,
});

export const setupOf = (id, changes) => ({
  id,
  flags: 0,
  holdingLocations: new Map(),
  connectionPoints: new Map(),
  cylinders: [],
  spheres: [],
  heightM: 2,
  radiusM: 1,
  stepUpM: 0,
  stepDownM: 0,
  sortingSphere: ball(1),
  selectionSphere: ball(1),
  lights: new Map(),
  defaultAnimation: 0,
  defaultScript: 0,
  defaultMotionTable: 0,
  defaultSoundTable: 0,
  defaultScriptTable: 0,
  ...changes,
});

const animationOf = (id, armXs) => ({
  id,
  flags: 0,
  partCount: 2,
  frameCount: armXs.length,
  keyframes: armXs.map((x) => pose(IDENTITY, frameAt(x, 0, 1, 90))),
});
const cycleOf = (animation, changes = {}) => ({
  bits: 0,
  flags: 0,
  clips: [{ animation, lowFrame: 0, highFrame: -1, framesPerS: 10 }],
  ...changes,
});

export const surfaceOf = (changes) => ({ translucency: 0, luminosity: 0, diffuse: 1, ...changes });
export const textureOf = (id, ...images) => ({ id, category: 0, type: 2, images });
const imageOf = (id, format, width, height, data, changes = {}) => ({
  id,
  category: 0,
  width,
  height,
  format,
  data: Uint8Array.from(data),
  ...changes,
});

/** Colour n has n for its blue. */
const paletteOf = (id, red) => ({
  id,
  colors: Uint32Array.from({ length: 256 }, (_, n) => 0xff000000 | (red << 16) | n),
});

const groundOf = (terrainType, tiling) => ({
  terrainType,
  texture: ID.grass,
  tiling,
  maxBrightness: 0,
  minBrightness: 0,
  maxSaturation: 0,
  minSaturation: 0,
  maxHue: 0,
  minHue: 0,
  detailTiling: 0,
  detailTexture: 0,
});
const maskOf = (code) => ({ code, texture: ID.mask });
const skyTimeOf = (begin, sunHeadingDeg, sunPitchDeg) => ({
  begin,
  sunBrightness: 0.5,
  sunHeadingDeg,
  sunPitchDeg,
  sunColor: 0xffff0000,
  ambientBrightness: 1,
  ambientColor: 0xff0000ff,
  fogStartM: 0,
  fogEndM: 0,
  fogColor: 0xff00ff00,
  fogMode: 0,
  overrides: [],
});

export const REGION = {
  id: ID.region,
  number: 1,
  version: 3,
  name: 'Tiny',
  land: {
    blocksLong: 255,
    blocksWide: 255,
    cellLengthM: 24,
    cellsPerBlock: 8,
    verticesPerCell: 1,
    maxObjectHeightM: 200,
    skyHeightM: 1000,
    roadWidthM: 5,
    heightsM: Float32Array.from({ length: 256 }, (_, n) => (n * n) / 4),
  },
  calendar: {
    zeroTimeOfYear: 0,
    zeroYear: 0,
    dayLengthS: 1,
    daysPerYear: 1,
    yearName: '',
    timesOfDay: [],
    weekdays: [],
    seasons: [],
  },
  flags: 0x12,
  sky: {
    tickS: 1,
    lightTickS: 1,
    dayGroups: [
      {
        chance: 1,
        name: 'Fair',
        objects: [],
        times: [skyTimeOf(0, 0, 0), skyTimeOf(0.4, 350, 20), skyTimeOf(0.6, 30, 60)],
      },
    ],
  },
  sceneTypes: [{ ambienceIndex: -1, scenes: [ID.scene] }],
  terrainTypes: [{ name: 'Grass', color: 0, sceneTypes: [0xffffffff, 0] }],
  landSurface: {
    type: 0,
    baseTextureSize: 4,
    cornerMaps: [maskOf(8)],
    sideMaps: [maskOf(9)],
    roadMaps: [maskOf(9), maskOf(10), maskOf(8)],
    // Out of order, since a texture's place in the list is not its terrain type.
    textures: [groundOf(0, 2), groundOf(32, 3), groundOf(18, 4), groundOf(5, 1), groundOf(7, 1)],
  },
};

/** Height indices rise eastward, and carry on into the next landblock. */
export const landBlockOf = (
  landblock,
  firstHeight,
  word: (vertex: number) => number = () => 0,
) => ({
  id: cellId(landblock, 0xffff),
  hasInfo: landblock === HOME,
  terrain: Uint16Array.from({ length: 81 }, (_, vertex) => word(vertex)),
  heights: Uint8Array.from({ length: 81 }, (_, vertex) => firstHeight + Math.floor(vertex / 9)),
});

export const roomOf = (low, flags, frame) => ({
  id: cellId(HOME, low),
  cell: cellId(HOME, low),
  flags: flags | 0x2,
  surfaces: [ID.redSurface],
  environment: ID.rooms,
  structure: 3,
  frame,
  portals: [],
  visibleCells: [],
  objects: [{ model: ID.post, frame: frameAt(51, 60, 2) }],
});

const PORTAL = [
  gfxObjOf(ID.flag),
  gfxObjOf(ID.wall, [polygonOf({ frontSurface: 1 })], {
    flags: 0x3,
    physicsPolygons: new Map([[7, polygonOf()]]),
    physicsBsp: {
      tag: 'BPnN',
      plane: { normal: [0, -1, 0], d: 0.5 },
      sphere: ball(3),
      positive: { ...solidLeaf, solid: false, polygonIds: [] },
      negative: solidLeaf,
    },
  }),
  setupOf(ID.puppet, {
    flags: 0x3,
    parts: [ID.wall, ID.flag],
    parents: [-1, 0],
    scales: [
      [1, 1, 1],
      [2, 3, 4],
    ],
    placements: new Map([
      [0, pose(frameAt(0, 0, 9), frameAt(0, 0, 9))],
      [101, pose(frameAt(0, 0, 0.5), frameAt(1, 0, 1, 90))],
    ]),
    holdingLocations: new Map([[HAND, { part: 1, frame: frameAt(0, 0.5, 0) }]]),
  }),
  setupOf(ID.post, {
    parts: [ID.flag],
    placements: new Map([[0, pose(IDENTITY)]]),
    cylinders: [{ base: [0, 0, -1], radius: 4, height: 5 }],
  }),
  animationOf(ID.idle, [1]),
  animationOf(ID.stride, [10, 20, 40]),
  {
    id: ID.motions,
    defaultStance: 0x8000003d,
    stanceDefaults: new Map([
      [0x8000003d, 0x41000003],
      [0x8000003c, 0x41000003],
    ]),
    cycles: new Map([
      [0x003d0003, cycleOf(ID.idle)],
      [0x003c0003, cycleOf(ID.stride)],
      [0x003d0007, cycleOf(ID.stride, { flags: 0x1, velocity: [0, 4, 0] })],
    ]),
    modifiers: new Map([[0x0d, cycleOf(ID.idle, { flags: 0x2, omega: [0, 0, -1.5] })]]),
    links: new Map(),
  },
  paletteOf(ID.palette, 10),
  paletteOf(ID.dye, 200),
  textureOf(ID.cloth, 0x0600ffff, ID.clothImage),
  textureOf(ID.grass, 0x06000002),
  textureOf(ID.mask, 0x06000003),
  imageOf(ID.clothImage, PIXEL_FORMAT.P8, 3, 2, [7, 8, 15, 16, 23, 24], { palette: ID.palette }),
  imageOf(0x06000002, PIXEL_FORMAT.LANDSCAPE_RGB, 1, 1, [30, 120, 20]),
  imageOf(0x06000003, PIXEL_FORMAT.LANDSCAPE_ALPHA, 2, 2, [0, 255, 255, 255]),
  { id: ID.clothSurface, ...surfaceOf({ flags: 0x2, texture: ID.cloth, palette: 0 }) },
  { id: ID.redSurface, ...surfaceOf({ flags: 0x1, color: 0xffff3300 }) },
  {
    id: ID.rooms,
    structures: new Map([
      [
        3,
        {
          vertices: quad,
          polygons: new Map([
            [0, polygonOf()],
            [1, polygonOf({ stippling: 0x4, frontUvIndices: undefined })],
          ]),
          portalPolygonIds: [1],
          cellBsp: { tag: 'LEAF', index: 0 },
          physicsPolygons: new Map(),
          physicsBsp: solidLeaf,
          flags: 0,
        },
      ],
    ]),
  },
  {
    id: ID.scene,
    objects: [
      {
        model: ID.post,
        frame: frameAt(3, 3, 0),
        frequency: 1,
        displaceXM: 0,
        displaceYM: 0,
        minScale: 2,
        maxScale: 2,
        maxRotationDeg: 0,
        minSlope: 0,
        maxSlope: 1,
        align: 0,
        orient: 0,
        weenie: 0,
      },
    ],
  },
  REGION,
];

const CELL = [
  landBlockOf(HOME, 0),
  landBlockOf(EAST, 8, () => 1 << 11),
  {
    id: cellId(HOME, 0xfffe),
    cellCount: 2,
    objects: [
      { model: ID.puppet, frame: frameAt(20, 40, 0, 90) },
      { model: ID.flag, frame: frameAt(30, 40, 0) },
    ],
    flags: 0,
    buildings: [{ model: ID.wall, frame: frameAt(50, 60, 1), leafCount: 0, portals: [] }],
  },
  roomOf(0x100, 0x1, frameAt(50, 60, 1, 90)),
  roomOf(0x101, 0, frameAt(50, 60, -9)),
];

/** A record replaces the one with its id. `{id, bytes}` is stored as it is, and `{id}` removes. */
export interface Changes {
  portal?: { id: number; [field: string]: unknown }[];
  cell?: { id: number; [field: string]: unknown }[];
}

function entriesOf(file: 'portal' | 'cell', changes: Changes) {
  const records = new Map<number, Changes['cell'][number]>();
  for (const record of [...(file === 'portal' ? PORTAL : CELL), ...(changes[file] ?? [])]) {
    records.set(record.id, record);
  }
  return [...records]
    .filter(([, record]) => Object.keys(record).length > 1)
    .map(([id, record]) => ({
      id,
      bytes: (record.bytes as Uint8Array) ?? encode(recordKind(file, id).codec, record),
    }));
}

export function writeTinyDats(dir: string, changes: Changes = {}, iteration = 1) {
  for (const kind of ['portal', 'cell'] as const) {
    writeDat(join(dir, DAT_KINDS[kind].fileName), { kind, iteration }, entriesOf(kind, changes));
  }
}

/** The bakers over these records, with no files or threads. */
export function tinyWorld(changes: Changes = {}) {
  const reader = (file: 'portal' | 'cell') => {
    const stored = new Map(entriesOf(file, changes).map(({ id, bytes }) => [id, bytes]));
    return (codec, id) => (stored.has(id) ? decode(codec, stored.get(id)) : undefined) as never;
  };
  const source = new RecordSource({ portal: reader('portal'), cell: reader('cell') });
  const baked = <Request extends AssetRequest>(request: Request) =>
    bake(source, request) as AssetOf<Request>;
  const load: AssetSource['load'] = async (request) => {
    try {
      return { ok: true, asset: baked(request) };
    } catch (error) {
      return { ok: false, reason: error.message };
    }
  };
  return { bake: baked, load, faults: () => source.takeFaults() };
}
