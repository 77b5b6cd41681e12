import { length, scale, subtract, ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { middleOf } from '../../../../shared/space/outline.ts';
import type {
  CellBsp,
  DrawingBsp,
  PhysicsBsp,
  Plane,
  Sphere,
} from '../../../../shared/records/index.ts';
import { ON_PLANE_M, type Outline } from '../mesh/clipping.ts';
import { areaNormal, boundsOf, dot, towards, unit } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';

/** A side of a convex solid. It has no id if it is buried, and so needs no polygon. */
interface Facet {
  readonly id?: number;
  readonly points: Outline;
}

/** A polygon and the id that its record gives it. */
export interface Numbered extends Facet {
  readonly id: number;
}

type Solids = readonly (readonly Facet[])[];

/** A side of a room, facing inward. Round a portal, each piece of wall fronts a thin solid. */
export type Boundary = { readonly outline: Outline } & (
  | { readonly kind: 'closed'; readonly walls: readonly Numbered[] }
  | { readonly kind: 'pierced'; readonly slabs: Solids }
);

/** More polygons than this are first halved along an axis, which keeps the tree shallow. */
const FEW_POLYGONS = 12;

export function sphereAround(points: readonly Vec3[]): Sphere {
  const { low, high } = boundsOf(points);
  const center = towards(low, high, 0.5);
  const reach = points.reduce((most, point) => Math.max(most, length(subtract(point, center))), 0);
  return { center, radius: reach + ON_PLANE_M };
}

function planeOf({ points }: Facet): Plane {
  const normal = unit(areaNormal(points));
  return { normal, d: -dot(normal, middleOf(points)) };
}

function above({ normal, d }: Plane, point: Vec3): number {
  return dot(normal, point) + d;
}

function pointsOf(polygons: readonly Facet[]): Vec3[] {
  return polygons.flatMap(({ points }) => points);
}

function leaf(sides: readonly Facet[]): PhysicsBsp {
  return {
    tag: 'LEAF',
    index: 0,
    solid: sides.length > 0,
    sphere: sides.length > 0 ? sphereAround(pointsOf(sides)) : { center: ZERO, radius: 0 },
    polygonIds: sides.flatMap(({ id }) => id ?? []),
  };
}

function withLeavesNumbered(tree: PhysicsBsp): PhysicsBsp {
  let leaves = 0;
  const visit = (node: PhysicsBsp): PhysicsBsp =>
    node.tag === 'LEAF'
      ? { ...node, index: leaves++ }
      : {
          ...node,
          positive: node.positive && visit(node.positive),
          negative: node.negative && visit(node.negative),
        };
  return visit(tree);
}

function carve(solids: Solids, sideIndex = 0): PhysicsBsp {
  const [solid = [], ...others] = solids;
  const side = solid[sideIndex];
  if (!side) return leaf(solid);
  const plane = planeOf(side);
  const reaching = (sign: number) =>
    others.filter((other) => pointsOf(other).some((at) => sign * above(plane, at) > ON_PLANE_M));
  return {
    tag: 'BPnN',
    plane,
    positive: carve(reaching(1)),
    negative: carve([solid, ...reaching(-1)], sideIndex + 1),
    sphere: sphereAround(pointsOf(solids.flat())),
  };
}

/**
 * The tree of a union of convex solids, which may overlap. Each solid is a chain of its own planes
 * that ends in a solid leaf, and the space outside each plane is left to the solids after it.
 * Every branch has both children, since ACE follows them without looking.
 */
export function physicsTree(solids: Solids): PhysicsBsp {
  return withLeavesNumbered(carve(solids));
}

/**
 * The physics tree of a convex room and the solids in it. A body in the next room is tested against
 * this tree too, so the sides with portals come first: all that lies past them stays open.
 */
export function roomTree(boundaries: readonly Boundary[], fittings: Solids): PhysicsBsp {
  const sphere = sphereAround(boundaries.flatMap(({ outline }) => outline));
  const behind = (boundary: Boundary) => {
    if (boundary.kind === 'pierced') return carve(boundary.slabs);
    return leaf(boundary.walls.length > 0 ? boundary.walls : fittings.flat());
  };
  const { pierced = [], closed = [] } = Object.groupBy(boundaries, ({ kind }) => kind);
  const tree = [...pierced, ...closed].reduceRight(
    (positive, boundary): PhysicsBsp => ({
      tag: 'BPnN',
      plane: planeOf({ points: boundary.outline }),
      positive,
      negative: behind(boundary),
      sphere,
    }),
    carve(fittings),
  );
  return withLeavesNumbered(tree);
}

/** A point is in a cell when it is in front of every plane in this chain. */
export function cellTree(sides: readonly Outline[]): CellBsp {
  return sides.reduceRight<CellBsp>(
    (positive, points) => ({ tag: 'BPnn', plane: planeOf({ points }), positive }),
    { tag: 'LEAF', index: 0 },
  );
}

function halvingPlane(polygons: readonly Numbered[]): Plane | undefined {
  const { low, high } = boundsOf(polygons.map(({ points }) => middleOf(points)));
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
 * A building's doorways head its tree, each in a portal node.
 */
export function drawingTree(
  polygons: readonly Numbered[],
  doorways: readonly Numbered[] = [],
): DrawingBsp {
  const doorway = doorways.at(-1);
  const first = doorway ?? itemAt(polygons, 0);
  const halving = !doorway && polygons.length > FEW_POLYGONS ? halvingPlane(polygons) : undefined;
  const plane = halving ?? planeOf(first);
  const {
    on = [],
    front,
    back,
  } = Object.groupBy(polygons, (polygon) => {
    if (polygon === first && !halving) return 'on';
    if (polygon.points.every((point) => Math.abs(above(plane, point)) < ON_PLANE_M)) return 'on';
    return above(plane, middleOf(polygon.points)) > 0 ? 'front' : 'back';
  });
  const node = {
    plane,
    positive: front && drawingTree(front),
    negative: back && drawingTree(back, doorways.slice(0, -1)),
    sphere: sphereAround(pointsOf(polygons)),
    polygonIds: on.map(({ id }) => id),
  };
  if (doorway) {
    const portals = [{ polygonId: doorway.id, portalIndex: doorways.length - 1 }];
    return { ...node, tag: 'PORT', portals };
  }
  return { ...node, tag: front ? (back ? 'BPIN' : 'BPIn') : back ? 'BpIN' : 'BPOL' };
}
