import { OUTSIDE, type Interior, type Room } from '../../shared/assets/interior.ts';
import type { MeshAsset } from '../../shared/assets/model.ts';
import {
  ENV_CELL_FLAG,
  envCell,
  environment,
  STIPPLING,
  type EnvCell,
} from '../../shared/records/index.ts';
import { cellId, FIRST_ROOM, LAST_ROOM } from '../../shared/space/position.ts';
import { Furnisher } from './furnishings.ts';
import { readContents } from './land-records.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { damaged, type RecordSource } from './record-source.ts';
import { portalsOf, type Chamber } from './room-portals.ts';

/** The cells that are joined to the outdoors, cellars included, or else all the others. */
export function bakeInterior(
  source: RecordSource,
  landblock: number,
  which: 'rooms' | 'dungeon',
): Interior {
  const cells = readCells(source, landblock);
  const joined = joinedToOutdoors(cells);
  const chambers = new Map<number, Chamber>();
  for (const [low, cell] of cells) {
    if (joined.has(low) !== (which === 'rooms')) continue;
    source.tolerate(() => chambers.set(low, chamberOf(source, cell)));
  }
  const entrances = readContents(source, landblock).buildings.flatMap(({ portals }) => portals);
  const portals = new Map(
    [...chambers].map(([low, chamber]) => [low, portalsOf(chamber, chambers, entrances)]),
  );
  const furnisher = new Furnisher(source, portals);
  const rooms: Room[] = [];
  const shapes: MeshAsset[] = [];
  const shapeIndices = new Map<string, number>();

  const addRoom = (low: number, chamber: Chamber) => {
    const { cell } = chamber;
    const key = [cell.environment, cell.structure, ...cell.surfaces].join();
    const shape = shapeIndices.get(key) ?? shapes.push(wallsOf(source, chamber)) - 1;
    shapeIndices.set(key, shape);
    const neighbours = cell.portals.map(({ otherCell }) => otherCell);
    rooms.push({
      cell: cell.id,
      frame: cell.frame,
      shape,
      seenOutside: opensOutward(cell),
      visible: Uint16Array.from(new Set([...cell.visibleCells, ...neighbours])).filter(
        (other) => other !== OUTSIDE,
      ),
      portals: portals.get(low) ?? [],
      furnishings: furnisher.furnish(cell),
    });
  };
  for (const [low, chamber] of chambers) source.tolerate(() => addRoom(low, chamber));
  return { rooms, shapes };
}

export function chamberOf(source: RecordSource, cell: EnvCell): Chamber {
  const { structures } = source.need('portal', environment, cell.environment);
  const structure = structures.get(cell.structure);
  if (!structure) throw damaged('cell', cell.id, `its Environment has no room ${cell.structure}`);
  return { cell, structure };
}

/** By the low half of each id. */
export function readCells(source: RecordSource, landblock: number): Map<number, EnvCell> {
  const end = Math.min(FIRST_ROOM + readContents(source, landblock).cellCount, LAST_ROOM + 1);
  const cells = new Map<number, EnvCell>();
  for (let low = FIRST_ROOM; low < end; low++) {
    source.tolerate(() => cells.set(low, source.need('cell', envCell, cellId(landblock, low))));
  }
  return cells;
}

function opensOutward({ flags, portals }: EnvCell): boolean {
  const flagged = (flags & ENV_CELL_FLAG.seenOutside) !== 0;
  return flagged || portals.some(({ otherCell }) => otherCell === OUTSIDE);
}

function joinedToOutdoors(cells: ReadonlyMap<number, EnvCell>): Set<number> {
  const joined = new Set([...cells].filter(([, cell]) => opensOutward(cell)).map(([low]) => low));
  for (const low of joined) {
    for (const { otherCell } of cells.get(low)?.portals ?? []) joined.add(otherCell);
  }
  return joined;
}

function wallsOf(source: RecordSource, { cell, structure }: Chamber): MeshAsset {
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
