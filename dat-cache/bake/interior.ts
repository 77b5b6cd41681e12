import type { Exit, Interior, MeshAsset, Room } from '../../shared/assets/index.ts';
import {
  ENV_CELL_FLAG,
  envCell,
  environment,
  STIPPLING,
  vertexFinder,
  type CellStructure,
  type EnvCell,
} from '../../shared/records/index.ts';
import { add, length, rotate, scale, subtract, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import { heightAbove, planeThrough } from '../../shared/space/plane.ts';
import { cellId, FIRST_ROOM, LAST_ROOM } from '../../shared/space/position.ts';
import { OUTDOORS, sidesOf } from './collision-rooms.ts';
import { groundInside } from './ground-holes.ts';
import { readContents, readTerrain } from './land-records.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { damaged, type RecordSource } from './record-source.ts';

/** The cells that are joined to the outdoors, cellars included, or else all the others. */
export function bakeInterior(
  source: RecordSource,
  landblock: number,
  which: 'rooms' | 'dungeon',
): Interior {
  const cells = readCells(source, landblock);
  const joined = joinedToOutdoors(cells);
  const ground = which === 'rooms' && joined.size > 0 ? readTerrain(source, landblock) : undefined;
  const rooms: Room[] = [];
  const shapes: MeshAsset[] = [];
  const holes: Vec3[] = [];
  const shapeIndices = new Map<string, number>();

  const addRoom = (cell: EnvCell) => {
    const structure = source
      .need('portal', environment, cell.environment)
      .structures.get(cell.structure);
    if (!structure) throw damaged('cell', cell.id, `its Environment has no room ${cell.structure}`);
    const key = [cell.environment, cell.structure, ...cell.surfaces].join();
    const shape = shapeIndices.get(key) ?? shapes.push(wallsOf(source, cell, structure)) - 1;
    shapeIndices.set(key, shape);
    // A cell's objects are placed in the landblock's space, as the cell itself is.
    const objects = cell.objects ?? [];
    const neighbours = cell.portals.map(({ otherCell }) => otherCell);
    rooms.push({
      cell: cell.id,
      frame: cell.frame,
      shape,
      seenOutside: opensOutward(cell),
      visible: Uint16Array.from(new Set([...cell.visibleCells, ...neighbours])).filter(
        (low) => low !== OUTDOORS,
      ),
      portals: cell.portals.map(({ otherCell, polygonId }) => ({
        to: otherCell,
        corners: cornersOf(structure, structure.polygons.get(polygonId)?.vertexIds ?? []).map(
          (corner) => add(cell.frame.origin, rotate(corner, cell.frame.rotation)),
        ),
      })),
      exits: exitsOf(cell, structure),
      objects: objects.map(({ model, frame }) => ({ model, frame, scale: 1 })),
    });
    if (!ground) return;
    const corners = cornersOf(structure, [...structure.vertices.ids]);
    holes.push(...groundInside(ground, cell.frame, sidesOf(structure.cellBsp), corners));
  };

  for (const [low, cell] of cells) {
    if (joined.has(low) === (which === 'rooms')) source.tolerate(() => addRoom(cell));
  }
  return { rooms, shapes, groundHoles: Float32Array.from(holes.flat()) };
}

/** By the low half of each id. */
function readCells(source: RecordSource, landblock: number): Map<number, EnvCell> {
  const end = Math.min(FIRST_ROOM + readContents(source, landblock).cellCount, LAST_ROOM + 1);
  const cells = new Map<number, EnvCell>();
  for (let low = FIRST_ROOM; low < end; low++) {
    source.tolerate(() => cells.set(low, source.need('cell', envCell, cellId(landblock, low))));
  }
  return cells;
}

function opensOutward({ flags, portals }: EnvCell): boolean {
  const flagged = (flags & ENV_CELL_FLAG.seenOutside) !== 0;
  return flagged || portals.some(({ otherCell }) => otherCell === OUTDOORS);
}

function joinedToOutdoors(cells: ReadonlyMap<number, EnvCell>): Set<number> {
  const joined = new Set([...cells].filter(([, cell]) => opensOutward(cell)).map(([low]) => low));
  for (const low of joined) {
    for (const { otherCell } of cells.get(low)?.portals ?? []) joined.add(otherCell);
  }
  return joined;
}

function wallsOf(source: RecordSource, cell: EnvCell, structure: CellStructure): MeshAsset {
  // The polygons that span a cell's openings are the ones without texture coordinates.
  const polygons = [...structure.polygons.values()].filter(
    ({ stippling }) => !(stippling & STIPPLING.noFrontUvs),
  );
  const builder = new MeshBuilder();
  try {
    builder.add({ vertices: structure.vertices, polygons, surfaces: cell.surfaces });
  } catch (cause) {
    throw damaged('portal', cell.environment, cause);
  }
  return builder.build(source);
}

function cornersOf({ vertices }: CellStructure, ids: readonly number[]): Vec3[] {
  const find = vertexFinder(vertices);
  return ids.flatMap((id) => find(id) ?? []).map(({ position }) => position);
}

function middleOf(points: readonly Vec3[]): Vec3 {
  return scale(points.reduce(add, ZERO), 1 / points.length);
}

function exitsOf({ portals, frame }: EnvCell, structure: CellStructure): Exit[] {
  return portals.flatMap(({ otherCell, polygonId }) => {
    if (otherCell !== OUTDOORS) return [];
    const corners = cornersOf(structure, structure.polygons.get(polygonId)?.vertexIds ?? []);
    const plane = planeThrough(corners);
    if (!plane) return [];
    // A portal's polygon may face either way.
    const inside = middleOf(cornersOf(structure, [...structure.vertices.ids]));
    const middle = middleOf(corners);
    return {
      centre: add(frame.origin, rotate(middle, frame.rotation)),
      radiusM: Math.max(...corners.map((corner) => length(subtract(corner, middle)))),
      outward: rotate(scale(plane.normal, heightAbove(plane, inside) > 0 ? -1 : 1), frame.rotation),
    };
  });
}
