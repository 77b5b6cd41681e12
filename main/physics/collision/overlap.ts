// Which cells a few spheres overlap, and which fixtures a cell holds.

import type { Sphere } from '../../../shared/assets/collision.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import {
  CELL_SIZE_M,
  CELLS_PER_SIDE,
  columnOf,
  landblockAt,
  LANDBLOCK_SIZE_M,
  rowOf,
} from '../../../shared/space/position.ts';
import type { Atlas } from './atlas.ts';
import type { Fixture } from './block.ts';
import { isOver, isWithin, seenBy, type Cell, type LandCell, type Room } from './cell.ts';
import { EPSILON_M } from './limits.ts';
import type { Obstacle } from './obstacle.ts';

/** A sphere counts as in a room from this far outside it. */
const ROOM_MARGIN_M = 0.01;
/** However large a thing is, it is in no more rooms than this, and no further over the land. */
const MAX_CELLS = 256;
const MAX_REACH_M = LANDBLOCK_SIZE_M / 2;

export interface Overlap {
  readonly cells: Cell[];
  /** Whether any of them is a room. */
  indoors: boolean;
  /** A landblock that the spheres reach, and that is not loaded. */
  unloaded: number | undefined;
}

/**
 * Spreads through portals from a room, or else from outdoors. Rooms may overlap in space, so
 * only those that are joined count. The spheres are measured from the landblock `home`.
 */
export function overlapOf(
  atlas: Atlas,
  home: number,
  from: Cell | undefined,
  spheres: readonly Sphere[],
): Overlap {
  if (from?.kind === 'land' && isAlone(atlas, from, home, spheres)) {
    return { cells: [from], indoors: false, unloaded: undefined };
  }
  const start = from?.kind === 'room' ? from : undefined;
  const cells: Cell[] = start ? [start] : [];
  const overlap: Overlap = { cells, indoors: start !== undefined, unloaded: undefined };
  let outdoors = !start;
  if (outdoors) addLand(overlap, atlas, home, spheres);
  for (const cell of cells) {
    for (const room of atlas.doorwaysOf(cell)) {
      if (cells.length < MAX_CELLS && !cells.includes(room) && enters(room, home, spheres)) {
        cells.push(room);
        overlap.indoors = true;
      }
    }
    if (!outdoors && cell.kind === 'room' && crossesExit(cell, home, spheres)) {
      outdoors = true;
      addLand(overlap, atlas, home, spheres);
    }
  }
  return overlap;
}

/** The common case: all within one cell that has no way indoors. */
function isAlone(atlas: Atlas, cell: LandCell, home: number, spheres: readonly Sphere[]): boolean {
  for (const { centre, radiusM } of spheres)
    if (!isOver(cell, home, centre, -radiusM)) return false;
  return atlas.doorwaysOf(cell).length === 0;
}

function enters(room: Room, home: number, spheres: readonly Sphere[]): boolean {
  for (const { centre, radiusM } of spheres) {
    if (isWithin(room, home, centre, radiusM + ROOM_MARGIN_M)) return true;
  }
  return false;
}

function crossesExit(room: Room, home: number, spheres: readonly Sphere[]): boolean {
  for (const exit of room.exits) {
    for (const { centre, radiusM } of spheres) {
      const heightM = heightAbove(exit, seenBy(room, home, centre));
      if (Math.abs(heightM) < radiusM + EPSILON_M) return true;
    }
  }
  return false;
}

function addLand(overlap: Overlap, atlas: Atlas, home: number, spheres: readonly Sphere[]): void {
  for (const { centre, radiusM } of spheres) {
    const x = Math.floor(centre[0] / CELL_SIZE_M);
    const y = Math.floor(centre[1] / CELL_SIZE_M);
    if (!addLandCell(overlap, atlas, home, x, y)) return;
    const reachM = Math.min(radiusM, MAX_REACH_M);
    const east = Math.ceil((centre[0] + reachM) / CELL_SIZE_M);
    const north = Math.ceil((centre[1] + reachM) / CELL_SIZE_M);
    const south = Math.floor((centre[1] - reachM) / CELL_SIZE_M);
    for (let column = Math.floor((centre[0] - reachM) / CELL_SIZE_M); column < east; column++) {
      for (let row = south; row < north; row++) {
        if (column !== x || row !== y) addLandCell(overlap, atlas, home, column, row);
      }
    }
  }
}

/** Counts cells from the corner of `home`. Says whether that place is on the map. */
function addLandCell(overlap: Overlap, atlas: Atlas, home: number, x: number, y: number): boolean {
  const east = Math.floor(x / CELLS_PER_SIDE);
  const north = Math.floor(y / CELLS_PER_SIDE);
  const landblock = landblockAt(columnOf(home) + east, rowOf(home) + north);
  if (landblock === undefined) return false;
  const block = atlas.block(landblock);
  if (block === 'unloaded') overlap.unloaded = landblock;
  else if (block !== 'absent') {
    const cell = block.land(x - east * CELLS_PER_SIDE, y - north * CELLS_PER_SIDE);
    if (!overlap.cells.includes(cell)) overlap.cells.push(cell);
  }
  return true;
}

/** The one that a point is in. A room wins over the land that it stands on. */
export function cellHolding(cells: readonly Cell[], home: number, point: Vec3): Cell | undefined {
  let land: Cell | undefined;
  for (const cell of cells) {
    if (cell.kind === 'room' && isWithin(cell, home, point, EPSILON_M)) return cell;
    if (cell.kind === 'land' && isOver(cell, home, point, 0)) land = cell;
  }
  return land;
}

export function fixturesOf(atlas: Atlas, cell: Cell): readonly Obstacle[] {
  return (cell.fixtures ??= gatherFixtures(atlas, cell));
}

/** In the server's order, which decides what happens in a corner between two of them. */
function gatherFixtures(atlas: Atlas, cell: Cell): Obstacle[] {
  const found = atlas
    .fixturesAround(cell.landblock)
    .filter((fixture) => reaches(atlas, fixture, cell))
    .map(({ obstacle }) => obstacle);
  const { building = [], other = [] } = Object.groupBy(found, ({ owner }) =>
    owner === 'building' ? owner : 'other',
  );
  return [...(cell.kind === 'room' ? [cell.walls] : building), ...other.reverse()];
}

function reaches(atlas: Atlas, { solid, obstacle }: Fixture, cell: Cell): boolean {
  const { landblock, bounds } = obstacle;
  if (landblock === cell.landblock && solid.room === (cell.id & 0xffff)) return true;
  // A building's shell is met only from outdoors.
  const near =
    cell.kind === 'land'
      ? isOver(cell, landblock, bounds.centre, bounds.radiusM)
      : solid.role !== 'building' && enters(cell, landblock, [bounds]);
  if (!near) return false;
  const start = solid.room === undefined ? undefined : atlas.room(landblock, solid.room);
  return overlapOf(atlas, landblock, start, [bounds]).cells.includes(cell);
}
