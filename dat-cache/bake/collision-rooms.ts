import type { RoomCollision, RoomShape, Solid } from '../../shared/assets/index.ts';
import {
  ENV_CELL_FLAG,
  envCell,
  environment,
  OUTDOORS,
  vertexFinder,
  type CellBsp,
  type CellStructure,
  type EnvCell,
} from '../../shared/records/index.ts';
import { planeThrough, type Plane } from '../../shared/space/plane.ts';
import { cellId, FIRST_ROOM, LAST_ROOM } from '../../shared/space/position.ts';
import { readContents } from './land-records.ts';
import { damaged, type RecordSource } from './record-source.ts';
import { hullOf, shapeOf } from './solid-shape.ts';

/** A room that can't be read is left out, so its doorways are walls. */
export function bakeRooms(source: RecordSource, landblock: number) {
  const rooms = new Map<number, RoomCollision>();
  const roomShapes: RoomShape[] = [];
  const furniture: Solid[] = [];
  const shapeIndices = new Map<string, number>();

  const addRoom = (room: number) => {
    const cell = source.need('cell', envCell, cellId(landblock, room));
    const structure = source
      .need('portal', environment, cell.environment)
      .structures.get(cell.structure);
    if (!structure) throw damaged('cell', cell.id, `its Environment has no room ${cell.structure}`);
    const key = `${cell.environment} ${cell.structure}`;
    const shape = shapeIndices.get(key) ?? roomShapes.push(roomShapeOf(cell, structure)) - 1;
    shapeIndices.set(key, shape);
    rooms.set(room, {
      frame: cell.frame,
      shape,
      neighbours: [...new Set(cell.portals.map(({ otherCell }) => otherCell))].filter(
        (other) => other !== OUTDOORS,
      ),
      exits: exitsOf(cell, structure),
      seenOutside: (cell.flags & ENV_CELL_FLAG.seenOutside) !== 0,
      sees: Uint16Array.from(cell.visibleCells),
    });
    for (const { model, frame } of cell.objects ?? []) {
      furniture.push({ role: 'static', model, frame, scale: 1, room });
    }
  };

  const end = Math.min(FIRST_ROOM + readContents(source, landblock).cellCount, LAST_ROOM + 1);
  for (let room = FIRST_ROOM; room < end; room++) source.tolerate(() => addRoom(room));
  return { rooms, roomShapes, furniture };
}

function roomShapeOf(cell: EnvCell, structure: CellStructure): RoomShape {
  const hull = hullOf(cell.environment, structure);
  return { sides: sidesOf(structure.cellBsp), walls: shapeOf({ hulls: hull ? [hull] : [] }) };
}

/** Retail only ever follows the positive side of a cell's tree. */
function sidesOf(node: CellBsp | undefined): Plane[] {
  if (!node || node.tag === 'LEAF') return [];
  return [{ normal: node.plane.normal, distanceM: node.plane.d }, ...sidesOf(node.positive)];
}

function exitsOf(cell: EnvCell, { polygons, vertices }: CellStructure): Plane[] {
  const exits = cell.portals.filter(({ otherCell }) => otherCell === OUTDOORS);
  if (exits.length === 0) return [];
  const find = vertexFinder(vertices);
  return exits.flatMap(({ polygonId }) => {
    const corners = polygons.get(polygonId)?.vertexIds.flatMap((id) => find(id) ?? []) ?? [];
    return planeThrough(corners.map(({ position }) => position)) ?? [];
  });
}
