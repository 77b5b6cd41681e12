import type { LandblockCollision } from '../../shared/assets/index.ts';
import { readTerrain } from './land-records.ts';
import { outdoorObjects } from './outdoor-objects.ts';
import type { RecordSource } from './record-source.ts';

export function bakeCollision(source: RecordSource, landblock: number): LandblockCollision {
  const land = readTerrain(source, landblock);
  const { objects, shapeOf } = outdoorObjects(source, land);
  const solids = objects.filter(({ model }) => {
    const { hulls, cylinders, spheres } = shapeOf(model);
    return hulls.length + cylinders.length + spheres.length > 0;
  });
  return { ...land, solids, shapes: new Map(solids.map(({ model }) => [model, shapeOf(model)])) };
}
