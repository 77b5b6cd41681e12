import type { LandblockCollision } from '../../shared/assets/index.ts';
import { bakeRooms } from './collision-rooms.ts';
import { readTerrain } from './land-records.ts';
import { outdoorObjects } from './outdoor-objects.ts';
import type { RecordSource } from './record-source.ts';

export function bakeCollision(source: RecordSource, landblock: number): LandblockCollision {
  const land = readTerrain(source, landblock);
  const { objects, shapeOf } = outdoorObjects(source, land);
  const { rooms, roomShapes, furniture } = bakeRooms(source, landblock);
  const solids = [...objects, ...furniture].filter(
    ({ model, entrances = [] }) => shapeOf(model).bounds.radiusM > 0 || entrances.length > 0,
  );
  const shapes = new Map(solids.map(({ model }) => [model, shapeOf(model)]));
  return { ...land, solids, shapes, rooms, roomShapes };
}
