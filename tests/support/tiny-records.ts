// A few lopsided records, in which a mirrored axis or a swapped index gives a different answer.

import { PIXEL_FORMAT } from '../../shared/records/index.ts';
import { IDENTITY } from '../../shared/space/frame.ts';
import { cellId } from '../../shared/space/position.ts';
import {
  animationOf,
  ball,
  cycleOf,
  EAST,
  frameAt,
  gfxObjOf,
  HAND,
  HOME,
  ID,
  imageOf,
  landBlockOf,
  paletteOf,
  polygonOf,
  pose,
  quad,
  REGION,
  roomOf,
  setupOf,
  solidLeaf,
  surfaceOf,
  textureOf,
} from './record-builders.ts';

export const PORTAL = [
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

export const CELL = [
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
