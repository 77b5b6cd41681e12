// Builders of small DAT records, with the tiny world's ids as their defaults. They need no Node.

import { packFrames, packVertices } from '../../shared/records/index.ts';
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
export const pose = (...frames) => ({ partFrames: packFrames(frames), hooks: [] });
export const ball = (radius) => ({ center: ZERO, radius });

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
export const quad = packVertices(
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
export const solidLeaf = { tag: 'LEAF', index: 0, solid: true, sphere: ball(3), polygonIds: [7] };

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

export const animationOf = (id, armXs) => ({
  id,
  flags: 0,
  partCount: 2,
  frameCount: armXs.length,
  keyframes: armXs.map((x) => pose(IDENTITY, frameAt(x, 0, 1, 90))),
});
export const cycleOf = (animation, changes = {}) => ({
  bits: 0,
  flags: 0,
  clips: [{ animation, lowFrame: 0, highFrame: -1, framesPerS: 10 }],
  ...changes,
});

export const surfaceOf = (changes) => ({ translucency: 0, luminosity: 0, diffuse: 1, ...changes });
export const textureOf = (id, ...images) => ({ id, category: 0, type: 2, images });
export const imageOf = (id, format, width, height, data, changes = {}) => ({
  id,
  category: 0,
  width,
  height,
  format,
  data: Uint8Array.from(data),
  ...changes,
});

/** Colour n has n for its blue. */
export const paletteOf = (id, red) => ({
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
