// The two kinds of cell. `home` is always the landblock that a point is measured from.

import type { Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, type Plane } from '../../../shared/space/plane.ts';
import { CELL_SIZE_M, columnOf, LANDBLOCK_SIZE_M, rowOf } from '../../../shared/space/position.ts';
import { isWater, unpackTerrain, vertexIndex } from '../../../shared/terrain/surface.ts';
import type { Contact } from './body.ts';
import type { Obstacle } from './obstacle.ts';

interface AnyCell {
  readonly id: number;
  readonly landblock: number;
  /** Moving objects that overlap it. */
  readonly occupants: Obstacle[];
  /** What the DATs put in it, once that has been asked. */
  fixtures: readonly Obstacle[] | undefined;
  /** The rooms that it opens onto, once that has been asked. */
  doorways: readonly Room[] | undefined;
}

export interface LandCell extends AnyCell {
  readonly kind: 'land';
  readonly terrain: Uint16Array;
  /** Its south-west corner in its landblock. */
  readonly westM: number;
  readonly southM: number;
  /** Its southern and northern triangles, in its landblock's frame. */
  readonly south: Contact;
  readonly north: Contact;
  readonly splitsToNorthEast: boolean;
  /** How many of its four corners are water. */
  readonly wetCorners: number;
  /** Its whole landblock is water. */
  readonly openSea: boolean;
}

/** Its planes are in its landblock's frame. */
export interface Room extends AnyCell {
  readonly kind: 'room';
  /** Of its frame. In a dungeon, this is as a rule the middle of its floor. */
  readonly origin: Vec3;
  readonly sides: readonly Plane[];
  readonly exits: readonly Plane[];
  readonly neighbours: readonly number[];
  readonly walls: Obstacle;
  readonly seenOutside: boolean;
}

export type Cell = LandCell | Room;

const DEPTH_M = { flooded: 0.9, nearWater: 0.45, nearShore: 0.1 };

export function eastOf(landblock: number, home: number): number {
  return (columnOf(landblock) - columnOf(home)) * LANDBLOCK_SIZE_M;
}

export function northOf(landblock: number, home: number): number {
  return (rowOf(landblock) - rowOf(home)) * LANDBLOCK_SIZE_M;
}

export function isWet(terrainWord: number): boolean {
  return isWater(unpackTerrain(terrainWord).type);
}

/** The triangle under a point of the cell, in the frame of the cell's landblock. */
export function triangleAt(cell: LandCell, point: Vec3): Contact {
  const eastM = point[0] - cell.westM;
  const diagonalM = cell.splitsToNorthEast ? eastM : CELL_SIZE_M - eastM;
  return point[1] - cell.southM < diagonalM ? cell.south : cell.north;
}

/** How far a body sinks at a point of the cell, in the frame of the cell's landblock. */
export function waterDepthM({ terrain, wetCorners }: LandCell, point: Vec3): number {
  if (wetCorners === 0) return 0;
  if (wetCorners === 4) return DEPTH_M.flooded;
  const nearest = vertexIndex(
    Math.round(point[0] / CELL_SIZE_M),
    Math.round(point[1] / CELL_SIZE_M),
  );
  return isWet(terrain[nearest] ?? 0) ? DEPTH_M.nearWater : DEPTH_M.nearShore;
}

/** A contact measured from one landblock, as it is seen from another. */
export function contactSeenFrom(home: number, contact: Contact, landblock: number): Contact {
  if (landblock === home) return contact;
  const { normal, surface } = contact;
  const shiftM = normal[0] * eastOf(landblock, home) + normal[1] * northOf(landblock, home);
  return { normal, distanceM: contact.distanceM - shiftM, surface };
}

export function isOver(cell: LandCell, home: number, point: Vec3, marginM: number): boolean {
  const xM = point[0] - eastOf(cell.landblock, home) - cell.westM;
  const yM = point[1] - northOf(cell.landblock, home) - cell.southM;
  return Math.min(xM, yM) >= -marginM && Math.max(xM, yM) <= CELL_SIZE_M + marginM;
}

export function seenBy({ landblock }: Cell, home: number, point: Vec3): Vec3 {
  if (landblock === home) return point;
  return [point[0] - eastOf(landblock, home), point[1] - northOf(landblock, home), point[2]];
}

export function isWithin(room: Room, home: number, point: Vec3, marginM: number): boolean {
  const local = seenBy(room, home, point);
  for (const side of room.sides) if (!(heightAbove(side, local) >= -marginM)) return false;
  return true;
}
