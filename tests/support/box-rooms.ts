// Records for rooms that are plain boxes of one glowing colour, for the tiny world's HOME.

import { cellTree } from '../../main/practice/world/records/bsp.ts';
import { packVertices, PIXEL_FORMAT, SURFACE_FLAG } from '../../shared/records/index.ts';
import { IDENTITY } from '../../shared/space/frame.ts';
import { cellId } from '../../shared/space/position.ts';
import {
  gfxObjOf,
  HOME,
  imageOf,
  landBlockOf,
  polygonOf,
  solidLeaf,
  surfaceOf,
} from './record-builders.ts';

export const PAINTS = {
  red: [220, 0, 0],
  green: [0, 220, 0],
  blue: [0, 0, 220],
  yellow: [220, 220, 0],
  white: [220, 220, 220],
  cyan: [0, 220, 220],
};
const surfaceId = (paint) => 0x08000100 + Object.keys(PAINTS).indexOf(paint);
export const boxCell = (index) => cellId(HOME, 0x100 + index);
/** A solid box of 0.6 m by 0.6 m by 2 m, standing on its origin. */
export const PILLAR = 0x01000100;
const SHELL = 0x01000101;

/** A rectangle square to an axis, facing along that axis or against it. */
function rectangle(low, high, axis, facing) {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const corners = [
    [low, low],
    [high, low],
    [high, high],
    [low, high],
  ].map(([across, up]) => low.with(u, across[u]).with(v, up[v]));
  return facing > 0 ? corners : corners.reverse();
}

/** Facing inwards, or with `facing` at -1, outwards. */
function wallsOf({ low, high, openings = [] }, facing = 1) {
  return [0, 1, 2].flatMap((axis) =>
    [low, high].flatMap((end) => {
      const holes = openings.filter((hole) =>
        [hole.low, hole.high].every((at) => at[axis] === end[axis]),
      );
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      const spans = (along) => {
        const cuts = new Set<number>(
          [{ low, high }, ...holes].flatMap((box) => [box.low[along], box.high[along]]),
        );
        const sorted = [...cuts].sort((a, b) => a - b);
        return sorted.slice(1).map((to, index) => [sorted[index], to]);
      };
      return spans(u)
        .flatMap((across) =>
          spans(v).map((up) => [0, 1].map((n) => end.with(u, across[n]).with(v, up[n]))),
        )
        .filter(
          ([from, to]) =>
            !holes.some((hole) =>
              [u, v].every((n) => from[n] >= hole.low[n] && to[n] <= hole.high[n]),
            ),
        )
        .map(([from, to]) => rectangle(from, to, axis, end === low ? facing : -facing));
    }),
  );
}

function meshOf(walls, openings = []) {
  const vertices = packVertices(
    [...openings, ...walls]
      .flat()
      .map((position) => ({ position, normal: [0, 0, 1], uvs: [[0, 0]] })),
  );
  const polygons = [...openings, ...walls].map((_, index) =>
    polygonOf({
      vertexIds: [0, 1, 2, 3].map((corner) => index * 4 + corner),
      ...(index < openings.length && { stippling: 0x4, frontUvIndices: undefined }),
    }),
  );
  return { vertices, polygons };
}

function solidOf(id, box, paint) {
  const { vertices, polygons } = meshOf(wallsOf(box, -1));
  return gfxObjOf(id, polygons, { vertices, surfaces: [surfaceId(paint)] });
}

const axisOf = ({ low, high }) => low.findIndex((at, axis) => at === high[axis]);

/**
 * A room is `{low, high, colour, openings, objects}`, and an opening `{low, high, to}`, where `to`
 * is a room's index or 'outside'. Every portal's polygon faces along its axis, so that half of them
 * face away from their rooms. The shell is a white box, with openings of its own.
 */
export function boxRooms(rooms, shell = undefined) {
  const surfaces = Object.entries(PAINTS).map(([paint, levels]) => {
    // A luminous surface is drawn at 1.1 times its colour, whatever the light.
    const color = levels.reduce((sum, level) => sum * 256 + Math.round(level / 1.1), 0xff);
    return {
      id: surfaceId(paint),
      ...surfaceOf({ flags: SURFACE_FLAG.solid, color, luminosity: 1 }),
    };
  });
  const structures = rooms.map((room) => {
    const { vertices, polygons } = meshOf(
      wallsOf(room),
      room.openings.map((hole) => rectangle(hole.low, hole.high, axisOf(hole), 1)),
    );
    return {
      vertices,
      polygons: new Map(polygons.entries()),
      portalPolygonIds: [...room.openings.keys()],
      cellBsp: cellTree(wallsOf({ ...room, openings: [] })),
      physicsPolygons: new Map(),
      physicsBsp: { ...solidLeaf, solid: false, polygonIds: [] },
      flags: 0,
    };
  });
  const exits = rooms.flatMap(({ openings }, index) =>
    openings.flatMap(({ to, unlisted }, otherPortal) =>
      to === 'outside' && !unlisted
        ? { flags: 0x3, otherCell: 0x100 + index, otherPortal, visibleCells: [] }
        : [],
    ),
  );
  const environment = 0x0d000002;
  const cells = rooms.map(({ low, colour, openings, objects = [] }, index) => ({
    id: boxCell(index),
    cell: boxCell(index),
    flags: 0x2 | Number(exits.length > 0),
    surfaces: [surfaceId(colour)],
    environment,
    structure: index,
    frame: IDENTITY,
    portals: openings.map((hole, polygonId) => ({
      flags: hole.low[axisOf(hole)] === low[axisOf(hole)] ? 0x2 : 0,
      polygonId,
      otherCell: hole.to === 'outside' ? 0xffff : 0x100 + hole.to,
      otherPortal: rooms[hole.to]?.openings.findIndex(({ to }) => to === index) ?? 0xffff,
    })),
    visibleCells: [],
    objects,
  }));
  const buildings = [{ model: SHELL, frame: IDENTITY, leafCount: 0, portals: exits }];
  return {
    portal: [
      ...surfaces,
      // The tiny region's light is red and blue, under which its grass would be black.
      imageOf(0x06000002, PIXEL_FORMAT.LANDSCAPE_RGB, 1, 1, [255, 0, 120]),
      solidOf(PILLAR, { low: [-0.3, -0.3, 0], high: [0.3, 0.3, 2] }, 'yellow'),
      solidOf(SHELL, shell ?? { low: [0, 0, -9], high: [1, 1, -8] }, 'white'),
      { id: environment, structures: new Map(structures.entries()) },
    ],
    cell: [
      { ...landBlockOf(HOME, 0), heights: new Uint8Array(81) },
      { id: cellId(HOME, 0xfffe), cellCount: rooms.length, objects: [], flags: 0, buildings },
      ...cells,
    ],
  };
}

const door = { low: [49, 50, 0], high: [51, 50, 2.6], to: 'outside' };
const window = { low: [54, 52, 1], high: [54, 56, 2.6], to: 'outside' };
const inner = (west, to) => ({ low: [west, 58, 0], high: [west + 2, 58, 2.6], to });

/**
 * A blue hall, sunk 2 m into the ground, and far larger than its shell. Its door is to the south
 * and its window to the east. Two doors in its north wall lead to a red room and a shorter green
 * one, which lie in the same space.
 */
export const ODD_HOUSE = [
  [
    {
      low: [46, 50, -2],
      high: [54, 58, 3],
      colour: 'blue',
      openings: [door, window, inner(47.5, 1), inner(50.5, 2)],
    },
    { low: [44, 58, 0], high: [56, 66, 3], colour: 'red', openings: [inner(47.5, 0)] },
    { low: [44, 58, 0], high: [56, 62, 3], colour: 'green', openings: [inner(50.5, 0)] },
  ],
  { low: [47, 50, 0], high: [53, 51, 4], openings: [door] },
] as const;
