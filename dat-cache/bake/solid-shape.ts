import {
  placementPose,
  RESTING_PLACEMENT,
  type Hull,
  type SolidShape,
  type SolidTree,
  type Sphere,
} from '../../shared/assets/index.ts';
import {
  gfxObj,
  vertexFinder,
  type GfxObj,
  type PhysicsBsp,
  type Sphere as SphereRecord,
} from '../../shared/records/index.ts';
import { IDENTITY } from '../../shared/space/frame.ts';
import { bakeModel, setupOf } from './model.ts';
import { damaged, type RecordSource } from './record-source.ts';

export function bakeShape(source: RecordSource, id: number): SolidShape {
  const model = bakeModel(source, id);
  const record = setupOf(source, id);
  const pose = placementPose(model, RESTING_PLACEMENT);
  const hulls = model.parts.flatMap((part, index) => {
    const hull = source.tolerate(() => hullOf(source.need('portal', gfxObj, part.gfxObj)));
    return hull ? { ...hull, frame: pose[index] ?? IDENTITY, scale: part.scale } : [];
  });
  return {
    hulls,
    cylinders: (record?.cylinders ?? []).map(({ base, radius, height }) => ({
      base,
      radiusM: radius,
      heightM: height,
    })),
    spheres: (record?.spheres ?? []).map(sphereOf),
  };
}

function hullOf(record: GfxObj): Pick<Hull, 'polygons' | 'tree'> | undefined {
  if (!record.physicsBsp) return undefined;
  const find = vertexFinder(record.vertices);
  const cornerOf = (id: number) => {
    const vertex = find(id);
    if (!vertex) throw damaged('portal', record.id, `it has no usable vertex ${id}`);
    return vertex.position;
  };
  const polygons = [...(record.physicsPolygons ?? [])].map(
    ([id, { vertexIds }]) => [id, vertexIds.map(cornerOf)] as const,
  );
  return { polygons: new Map(polygons), tree: treeOf(record.physicsBsp) };
}

function treeOf(node: PhysicsBsp): SolidTree {
  const bounds = sphereOf(node.sphere);
  if (node.tag === 'LEAF') {
    return { kind: 'leaf', solid: node.solid, bounds, polygons: node.polygonIds };
  }
  return {
    kind: 'split',
    normal: node.plane.normal,
    distanceM: node.plane.d,
    bounds,
    front: node.positive && treeOf(node.positive),
    back: node.negative && treeOf(node.negative),
  };
}

function sphereOf({ center, radius }: SphereRecord): Sphere {
  return { centre: center, radiusM: radius };
}
