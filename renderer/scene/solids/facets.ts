// Convex polygons, and how far a ball travels before it touches one.

import { cross, dot, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, planeThrough, type Plane } from '../../../shared/space/plane.ts';
import { pointAlong, type Ray } from './ray.ts';

export interface Facet extends Plane {
  /** Anticlockwise, seen from the front. */
  readonly corners: readonly Vec3[];
}

/** A ball that closes in more slowly than this is only sliding along. */
const GRAZING = 1e-6;

export function facetsOf(polygons: Iterable<readonly Vec3[]>): Facet[] {
  return [...polygons].flatMap((corners) => {
    const plane = planeThrough(corners);
    return plane ? { normal: plane.normal, distanceM: plane.distanceM, corners } : [];
  });
}

/**
 * Infinity if the ray's whole length is clear. A facet stops nothing that comes from behind it,
 * or that is already touching it and moving away, so a ball that starts in a solid gets out.
 */
export function firstTouchM(ray: Ray, facets: readonly Facet[]): number {
  const { from, direction, lengthM, radiusM } = ray;
  let touchM = Infinity;
  for (const facet of facets) {
    const heightM = heightAbove(facet, from);
    const climb = dot(facet.normal, direction);
    const lastHeightM = heightM + climb * Math.min(lengthM, touchM);
    if (Math.min(heightM, lastHeightM) > radiusM) continue;
    if (Math.max(heightM, lastHeightM) < -radiusM) continue;
    if (heightM >= 0 && climb < -GRAZING) {
      const landsM = Math.max(0, (radiusM - heightM) / climb);
      if (isOver(facet, pointAlong(ray, landsM))) {
        touchM = Math.min(touchM, landsM);
        continue;
      }
    }
    if (radiusM > 0) touchM = Math.min(touchM, rimTouchM(ray, facet));
  }
  return touchM <= lengthM ? touchM : Infinity;
}

function isOver({ corners, normal }: Facet, point: Vec3): boolean {
  return corners.every((to, index) => {
    const from = corners.at(index - 1) ?? to;
    return dot(cross(subtract(to, from), subtract(point, from)), normal) >= -GRAZING;
  });
}

function rimTouchM({ from, direction, radiusM }: Ray, { corners }: Facet): number {
  let touchM = Infinity;
  corners.forEach((corner, index) => {
    const offset = subtract(from, corner);
    const edge = subtract(corners.at(index - 1) ?? corner, corner);
    const shareOf = (v: Vec3) => dot(v, edge) / dot(edge, edge);
    const across = (v: Vec3) => subtract(v, scale(edge, shareOf(v)));
    const edgeM = closingM(across(offset), across(direction), radiusM);
    const share = shareOf(offset) + shareOf(direction) * edgeM;
    if (share >= 0 && share <= 1) touchM = Math.min(touchM, edgeM);
    touchM = Math.min(touchM, closingM(offset, direction, radiusM));
  });
  return touchM;
}

/** When a point that starts at `offset` and moves by `velocity` comes within reach of zero. */
function closingM(offset: Vec3, velocity: Vec3, reachM: number): number {
  const closing = -dot(offset, velocity);
  const speedSquared = dot(velocity, velocity);
  const spare = closing ** 2 - speedSquared * (dot(offset, offset) - reachM ** 2);
  if (!(closing > GRAZING && spare >= 0)) return Infinity;
  return Math.max(0, (closing - Math.sqrt(spare)) / speedSquared);
}
