// All that stands on a landblock. The picture and the collision both come from this one list.

import type { Solid, SolidShape, Sphere } from '../../shared/assets/index.ts';
import { scene, type PlacedModel } from '../../shared/records/index.ts';
import { add, rotate, ZERO, type Frame, type Vec3 } from '../../shared/space/frame.ts';
import { readContents, readRegion, type Terrain } from './land-records.ts';
import { setupOf } from './model.ts';
import type { RecordSource } from './record-source.ts';
import { isInside, placeScenery } from './scenery.ts';
import { bakeShape, NO_SHAPE } from './solid-shape.ts';

export interface OutdoorObjects {
  readonly objects: readonly Solid[];
  /** A model that can't be read has no shape. */
  readonly shapeOf: (model: number) => SolidShape;
}

const POINT: Sphere = { centre: ZERO, radiusM: 0 };

export function outdoorObjects(source: RecordSource, land: Terrain): OutdoorObjects {
  const { terrainTypes, sceneTypes } = readRegion(source);
  const { buildings, objects } = readContents(source, land.landblock);
  const shapes = new Map<number, SolidShape>();
  const shapeOf = (model: number) => {
    const shape = shapes.get(model) ?? source.tolerate(() => bakeShape(source, model)) ?? NO_SHAPE;
    shapes.set(model, shape);
    return shape;
  };
  const scenery = placeScenery(land, {
    buildings: buildings.map(({ frame }) => frame.origin),
    scenesFor: (type, slot) =>
      sceneTypes?.[terrainTypes[type]?.sceneTypes[slot] ?? -1]?.scenes ?? [],
    objectsOf: (id) => source.tolerate(() => source.need('portal', scene, id).objects) ?? [],
    fits: (model, frame) => fits(footprintOf(source, model, shapeOf(model)), frame),
  });
  const listed = (role: Solid['role'], { model, frame }: PlacedModel) => ({
    role,
    model,
    frame,
    scale: 1,
  });
  return {
    objects: [
      ...buildings.map((building) => ({
        ...listed('building', building),
        entrances: [...new Set(building.portals.map(({ otherCell }) => otherCell))],
      })),
      ...objects.map((object) => listed('static', object)),
      ...scenery.map((placed) => ({ role: 'scenery' as const, ...placed })),
    ],
    shapeOf,
  };
}

/** The circles that must lie within the landblock. They are tested before the model is scaled. */
function footprintOf(source: RecordSource, model: number, shape: SolidShape): readonly Sphere[] {
  const { hulls, cylinders, spheres } = shape;
  if (hulls.length === 0 && cylinders.length > 0) {
    return cylinders.map(({ base, radiusM }) => ({ centre: base, radiusM }));
  }
  if (hulls.length === 0 && spheres.length === 0) return [POINT];
  const sorting = setupOf(source, model)?.sortingSphere;
  return [
    sorting ? { centre: sorting.center, radiusM: sorting.radius } : (hulls[0]?.bounds ?? POINT),
  ];
}

function fits(footprint: readonly Sphere[], { origin, rotation }: Frame): boolean {
  const placed = (point: Vec3) => add(origin, rotate(point, rotation));
  return footprint.every(({ centre, radiusM }) => isInside(placed(centre), radiusM));
}
