import { length, scale, subtract, ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import type { DrawingBsp, PhysicsBsp, Plane, Sphere } from '../../../../shared/records/index.ts';
import { areaNormal, boundsOf, dot, middle, towards, unit } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';

/** A polygon and the id that its GfxObj gives it. */
export interface Numbered {
  readonly id: number;
  readonly points: readonly Vec3[];
}

const ON_PLANE_M = 0.001;
/** More polygons than this are first halved along an axis, which keeps the tree shallow. */
const FEW_POLYGONS = 12;

export function sphereAround(points: readonly Vec3[]): Sphere {
  const { low, high } = boundsOf(points);
  const center = towards(low, high, 0.5);
  const reach = points.reduce((most, point) => Math.max(most, length(subtract(point, center))), 0);
  return { center, radius: reach + ON_PLANE_M };
}

function planeOf({ points }: Numbered): Plane {
  const normal = unit(areaNormal(points));
  return { normal, d: -dot(normal, middle(points)) };
}

function above({ normal, d }: Plane, point: Vec3): number {
  return dot(normal, point) + d;
}

function pointsOf(polygons: readonly Numbered[]): Vec3[] {
  return polygons.flatMap(({ points }) => points);
}

/**
 * The tree of a union of convex solids, which may overlap. Each solid is a chain of its own planes
 * that ends in a solid leaf, and the space outside each plane is left to the solids after it.
 * Every branch has both children, since ACE follows them without looking.
 */
export function physicsTree(allSolids: readonly (readonly Numbered[])[]): PhysicsBsp {
  let leaves = 0;
  const leaf = (sides: readonly Numbered[]): PhysicsBsp => ({
    tag: 'LEAF',
    index: leaves++,
    solid: sides.length > 0,
    sphere: sides.length > 0 ? sphereAround(pointsOf(sides)) : { center: ZERO, radius: 0 },
    polygonIds: sides.map(({ id }) => id),
  });
  const carve = (solids: typeof allSolids, sideIndex: number): PhysicsBsp => {
    const [solid = [], ...others] = solids;
    const side = solid[sideIndex];
    if (!side) return leaf(solid);
    const plane = planeOf(side);
    const reaching = (sign: number) =>
      others.filter((other) => pointsOf(other).some((at) => sign * above(plane, at) > ON_PLANE_M));
    return {
      tag: 'BPnN',
      plane,
      positive: carve(reaching(1), 0),
      negative: carve([solid, ...reaching(-1)], sideIndex + 1),
      sphere: sphereAround(pointsOf(solids.flat())),
    };
  };
  return carve(allSolids, 0);
}

function halvingPlane(polygons: readonly Numbered[]): Plane | undefined {
  const { low, high } = boundsOf(polygons.map(({ points }) => middle(points)));
  const size = subtract(high, low);
  const longest = Math.max(...size);
  if (longest < 4 * ON_PLANE_M) return undefined;
  const axes: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const normal = itemAt(axes, size.indexOf(longest));
  return { normal, d: dot(scale(normal, -1), towards(low, high, 0.5)) };
}

/**
 * Lists each polygon once, in a node whose plane it lies on. One that crosses a plane goes to the
 * side that holds its middle: cutting it would add triangles, and the depth buffer sorts it anyway.
 */
export function drawingTree(polygons: readonly Numbered[]): DrawingBsp {
  const first = itemAt(polygons, 0);
  const halving = polygons.length > FEW_POLYGONS ? halvingPlane(polygons) : undefined;
  const plane = halving ?? planeOf(first);
  const {
    on = [],
    front,
    back,
  } = Object.groupBy(polygons, (polygon) => {
    if (polygon === first && !halving) return 'on';
    if (polygon.points.every((point) => Math.abs(above(plane, point)) < ON_PLANE_M)) return 'on';
    return above(plane, middle(polygon.points)) > 0 ? 'front' : 'back';
  });
  return {
    tag: front ? (back ? 'BPIN' : 'BPIn') : back ? 'BpIN' : 'BPOL',
    plane,
    positive: front && drawingTree(front),
    negative: back && drawingTree(back),
    sphere: sphereAround(pointsOf(polygons)),
    polygonIds: on.map(({ id }) => id),
  };
}
