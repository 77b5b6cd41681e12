// The rooms of a house, in the house's own space. Two flights run along the back wall, one over the
// other, each from a west landing up to an east one. The rooms of each floor lie in front of them.

import { IDENTITY, type Vec3 } from '../../../../shared/space/frame.ts';
import { MASONRY, PLANKS } from '../art/building.ts';
import { DAYLIT_WINDOW, FLAGSTONES, FLOORBOARDS, LIMEWASH, STONEWORK } from '../art/indoors.ts';
import { plain } from '../art/swatches.ts';
import { FLOOR_M, MAIN_ROOMS, TALL_STOREY_M } from '../dwellings.ts';
import { planeOf } from '../mesh/clipping.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, cuboid, oblong, panel, prism } from '../mesh/shapes.ts';
import { towards } from '../mesh/vectors.ts';
import { doorOutline, PORCH_M, TIMBER, upright, windowsAlong } from '../models/facade.ts';
import { SCONCE } from '../models/furniture.ts';
import {
  frameAt,
  lined,
  piece,
  stairs,
  THINNEST_WALL_M,
  type Lining,
  type Piece,
  type Room,
} from './room.ts';

export interface Floorplan {
  /** Of the outer walls. */
  readonly widthM: number;
  readonly depthM: number;
  /** Each piece stands on its room's floor. */
  readonly hall: readonly Piece[];
  readonly upstairs: readonly Piece[];
  readonly cellar: readonly Piece[];
  /** By the east landing of the hall. */
  readonly nook: readonly Piece[];
  /** West and east, if the upper floor is divided. */
  readonly bedrooms?: readonly [readonly Piece[], readonly Piece[]];
}

export const OUTER_WALL_M = 0.45;
const HEADROOM_M = 2.8;
const LANDING_M = 1.4;
const GALLERY_M = 1.7;
const FLIGHT = { widthM: 1.6, lengthM: 4.8, riseM: TALL_STOREY_M, steps: 16 };
const BEDROOM_DOOR = { widthM: 1.4, heightM: 2.3 };

const PLASTERED = { floor: FLOORBOARDS, wall: LIMEWASH, ceiling: PLANKS };
const UNDERGROUND = { floor: FLAGSTONES.honey, wall: STONEWORK.brick, ceiling: PLANKS };

type Span = readonly [from: number, to: number];
const middleOf = ([from, to]: Span) => (from + to) / 2;
const sizeOf = ([from, to]: Span) => to - from;

/** Its own space is the house's, raised to its floor. */
function boxRoom(
  floor: number,
  x: Span,
  y: Span,
  extras: { furniture?: readonly Piece[]; fittings?: Design; heightM?: number } = {},
): Room {
  const { furniture = [], fittings, heightM = HEADROOM_M } = extras;
  const volume = cuboid([middleOf(x), middleOf(y), 0], [sizeOf(x), sizeOf(y), heightM]);
  const sides = lined(volume, floor < 0 ? UNDERGROUND : PLASTERED);
  return {
    shape: { sides, ...(fittings && { fittings }) },
    frame: frameAt([0, 0, FLOOR_M + floor * TALL_STOREY_M]),
    furniture,
  };
}

function railing(mesh: Mesh, from: Vec3, to: Vec3): void {
  const [heightM, balusters] = [1, 12];
  const raised = ([x, y, z]: Vec3): Vec3 => [x, y, z + heightM];
  beam(mesh, raised(from), raised(to), 0.1, TIMBER);
  for (let n = 0; n <= balusters; n++) {
    const foot = towards(from, to, n / balusters);
    if (n % balusters === 0) box(mesh, foot, [0.14, 0.14, heightM + 0.2], TIMBER);
    else beam(mesh, foot, raised(foot), 0.05, plain('wood'));
  }
  mesh.solid(
    prism([from, to, raised(to), raised(from)], from[0] === to[0] ? [0.05, 0, 0] : [0, 0.05, 0]),
  );
}

/** Climbs eastward from the middle of its foot. One with a banister is open on its north side. */
function flight(foot: Vec3, widthM: number, lining: Lining, hasBanister: boolean): Room {
  const { lengthM, riseM } = FLIGHT;
  const end = oblong(0, 0, widthM, HEADROOM_M).map(([x, z]): Vec3 => [x, 0, z]);
  const fittings: Design = (mesh) => {
    stairs(mesh, { ...FLIGHT, widthM }, plain('wood', 0.55), plain('timber', 0.55));
    const x = 0.07 - widthM / 2;
    if (hasBanister) railing(mesh, [x, 0.15, 0.1], [x, lengthM - 0.15, riseM - 0.1]);
  };
  const sides = lined(prism(end, [0, lengthM, riseM]), { ...lining, floor: 'covered' });
  return { shape: { sides, fittings }, frame: frameAt(foot, 90), furniture: [] };
}

function doorway(): Room {
  const volume = prism(doorOutline(-OUTER_WALL_M), [0, OUTER_WALL_M + PORCH_M, 0]);
  const sides = lined(volume, { floor: plain('stone'), wall: MASONRY, ceiling: MASONRY }).map(
    (side) =>
      planeOf(side.outline).normal[1] < -0.9 ? { ...side, finish: 'exit' as const } : side,
  );
  return { shape: { sides }, frame: IDENTITY, furniture: [] };
}

function casement(wall: Mesh): void {
  panel(wall, oblong(0, 0.9, 0.9, 1.15), 0.05, DAYLIT_WINDOW);
  box(wall, [0, 0.08, 0.84], [1.1, 0.16, 0.06], TIMBER);
  for (const side of [-1, 1])
    panel(wall, oblong(side * 0.56, 0.8, 0.28, 1.4), 0.07, plain('red', 0.42));
  beam(wall, [-0.8, 0.08, 2.2], [0.8, 0.08, 2.2], 0.05, TIMBER);
}

/** Joists overhead, with posts and panelling along the side walls. */
function timbering(mesh: Mesh, x: Span, y: Span): void {
  const joists = Math.round(sizeOf(x) / 1.5);
  for (let n = 0; n <= joists; n++) {
    const at = x[0] + (sizeOf(x) * n) / joists;
    beam(mesh, [at, y[0], HEADROOM_M - 0.06], [at, y[1], HEADROOM_M - 0.06], 0.2, TIMBER);
  }
  for (const [side, at] of x.entries()) {
    const wall = mesh.at([at, middleOf(y), 0], side === 0 ? 90 : 270);
    box(wall, [0, 0, 0], [sizeOf(y), 0.04, 0.8], PLANKS);
    box(wall, [0, 0, 0.8], [sizeOf(y), 0.07, 0.08], TIMBER);
    for (const end of y) beam(mesh, [at, end, 0], [at, end, HEADROOM_M], 0.26, TIMBER);
  }
}

/** Boards and timbers on the wall beneath a flight that climbs east from the origin. */
function underStairs(wall: Mesh): void {
  const { lengthM, riseM } = FLIGHT;
  const topM = (lengthM * HEADROOM_M) / riseM;
  wall.polygon(
    upright(
      [
        [0, 0],
        [lengthM, 0],
        [lengthM, HEADROOM_M],
        [topM, HEADROOM_M],
      ],
      0.02,
    ),
    PLANKS,
  );
  beam(wall, [0, 0, 0], [topM, 0, HEADROOM_M], 0.2, TIMBER);
  beam(wall, [lengthM, -0.1, 0], [lengthM, -0.1, HEADROOM_M], 0.28, TIMBER);
}

export function houseRooms(plan: Floorplan): Room[] {
  const half = plan.widthM / 2 - OUTER_WALL_M;
  const across: Span = [-half, half];
  const backM = OUTER_WALL_M - plan.depthM;
  const strip: Span = [backM, backM + FLIGHT.widthM];
  const front: Span = [strip[1], -OUTER_WALL_M];
  const west: Span = [-half, LANDING_M - half];
  const east: Span = [west[1] + FLIGHT.lengthM, half];
  const gallery: Span = plan.bedrooms ? [front[0], front[0] + GALLERY_M] : front;

  const parlour =
    (x: Span, y: Span): Design =>
    (mesh) => {
      timbering(mesh, x, y);
      const windows = y[1] === front[1] ? windowsAlong(plan.widthM) : [];
      for (const at of windows.filter((each) => each > x[0] + 0.8 && each < x[1] - 0.8))
        casement(mesh.at([at, y[1], 0], 180));
    };
  const main = {
    doorway: doorway(),
    hall: boxRoom(0, across, front, {
      furniture: plan.hall,
      fittings(mesh) {
        parlour(across, front)(mesh);
        underStairs(mesh.at([west[1], front[0], 0]));
      },
    }),
    upstairs: boxRoom(1, across, gallery, {
      furniture: plan.upstairs,
      fittings(mesh) {
        parlour(across, gallery)(mesh);
        railing(mesh, [west[1], front[0] + 0.07, 0], [east[0], front[0] + 0.07, 0]);
      },
    }),
    cellar: boxRoom(-1, across, front, {
      furniture: plan.cellar,
      fittings: (mesh) => timbering(mesh, across, front),
    }),
  };
  const lit = (x: Span) => [piece(SCONCE, [x[0] + LANDING_M / 2, backM + 0.02, 1.9])];
  // The lower flight is narrower, which leaves a wall between it and the hall.
  const narrowM = FLIGHT.widthM - THINNEST_WALL_M;
  const stairway = [
    boxRoom(0, west, strip, { furniture: lit(west) }),
    flight([west[1], middleOf(strip), FLOOR_M], FLIGHT.widthM, PLASTERED, true),
    boxRoom(1, east, strip, { furniture: lit(east) }),
    boxRoom(0, east, strip, { furniture: [...lit(east), ...plan.nook] }),
    flight([west[1], backM + narrowM / 2, FLOOR_M - TALL_STOREY_M], narrowM, UNDERGROUND, false),
    boxRoom(-1, west, strip, { furniture: lit(west) }),
  ];
  const bedrooms = (plan.bedrooms ?? []).flatMap((furniture, n) => {
    const x: Span = n === 0 ? [-half, -THINNEST_WALL_M] : [THINNEST_WALL_M, half];
    const y: Span = [gallery[1] + THINNEST_WALL_M, front[1]];
    const { widthM, heightM } = BEDROOM_DOOR;
    const door: Span = [middleOf(x) - widthM / 2, middleOf(x) + widthM / 2];
    const jambs: Design = (mesh) => {
      const at = gallery[1] + THINNEST_WALL_M / 2;
      for (const side of door) beam(mesh, [side, at, 0], [side, at, heightM], 0.24, TIMBER);
      beam(mesh, [door[0] - 0.2, at, heightM], [door[1] + 0.2, at, heightM], 0.26, TIMBER);
    };
    return [
      boxRoom(1, door, [gallery[1], y[0]], { heightM, fittings: jambs }),
      boxRoom(1, x, y, { furniture, fittings: parlour(x, y) }),
    ];
  });
  return [...MAIN_ROOMS.map((name) => main[name]), ...stairway, ...bedrooms];
}
