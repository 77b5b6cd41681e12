// The ids of garments, and the Setups of unseen things: a server gives no body to an object without one.

import {
  packVertices,
  SIDES,
  STIPPLING,
  SURFACE_FLAG,
  type GfxObj,
  type Setup,
  type Surface,
} from '../../../shared/records/index.ts';
import { IDENTITY, scale, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { FOOTWEAR, HEADGEAR, SHIRTS, TROUSERS, type Garment } from '../world/person/wardrobe.ts';
import { stillSetup } from '../world/records/setup-record.ts';

/** Our own weenies are numbered well above retail's. */
const GARMENT_WEENIE_BASE = 900_100;
export const COMPONENT_WEENIE_BASE = 900_200;

/** The tables keep to low halves from 0x0F00 to 0x0FFF, clear of the world's models. */
export const TOKEN = { setup: 0x02000f00, gfxObj: 0x01000f00, surface: 0x08000f00 } as const;

/** ACE traces lines of sight with this Setup's sphere, and crashes without it. */
const SIGHT_PROBE_SETUP = 0x02000124;

const TOKEN_RADIUS_M = 0.1;

export const GARMENTS = {
  headgear: Object.values(HEADGEAR),
  shirts: Object.values(SHIRTS),
  trousers: Object.values(TROUSERS),
  footwear: Object.values(FOOTWEAR),
} as const;

export function garmentIds({ clothingTable }: Garment): { weenie: number; setup: number } {
  const index = clothingTable & 0xff;
  return { weenie: GARMENT_WEENIE_BASE + index, setup: TOKEN.setup + index };
}

export function tokenSetups(): Setup[] {
  const sphere = { center: [0, 0, TOKEN_RADIUS_M], radius: TOKEN_RADIUS_M } as const;
  return [TOKEN.setup, SIGHT_PROBE_SETUP].map((id) => ({
    ...stillSetup(id, [TOKEN.gfxObj], [{ ...IDENTITY, origin: sphere.center }], [sphere.center]),
    spheres: [sphere],
    heightM: TOKEN_RADIUS_M * 2,
    radiusM: TOKEN_RADIUS_M,
    sortingSphere: sphere,
    selectionSphere: sphere,
  }));
}

export const TOKEN_SURFACE: Surface = {
  flags: SURFACE_FLAG.solid,
  color: 0xffe8b040,
  translucency: 0,
  luminosity: 0,
  diffuse: 1,
};

/** A small golden octahedron, for what needs a model and is never seen. */
export function tokenModel(): GfxObj {
  const corners: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [-1, 0, 0],
    [0, -1, 0],
    [0, 0, 1],
    [0, 0, -1],
  ];
  const faces = [0, 1, 2, 3].flatMap((corner) => {
    const next = (corner + 1) % 4;
    return [
      [corner, next, 4],
      [next, corner, 5],
    ];
  });
  return {
    id: TOKEN.gfxObj,
    flags: 0,
    surfaces: [TOKEN.surface],
    vertices: packVertices(
      corners.map((normal) => ({ position: scale(normal, TOKEN_RADIUS_M), normal, uvs: [] })),
    ),
    sortCenter: ZERO,
    polygons: new Map(
      faces.map((vertexIds, id) => [
        id,
        {
          vertexIds,
          stippling: STIPPLING.noFrontUvs,
          sides: SIDES.front,
          frontSurface: 0,
          backSurface: -1,
        },
      ]),
    ),
    drawingBsp: {
      tag: 'BPOL',
      plane: { normal: [0, 0, 1], d: 0 },
      sphere: { center: ZERO, radius: TOKEN_RADIUS_M },
      polygonIds: [...faces.keys()],
    },
  };
}
