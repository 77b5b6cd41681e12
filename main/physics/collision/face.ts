// A convex polygon, and how near a sphere comes to it.

import { cross, dot, length, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, planeThrough, type Plane } from '../../../shared/space/plane.ts';
import { EPSILON_M } from './limits.ts';

interface Edge {
  /** Stands on the edge and faces into the polygon. */
  readonly fence: Plane;
  /** Stands on the edge's first corner and faces its second. */
  readonly start: Plane;
  readonly lengthM: number;
}

export interface Face extends Plane {
  readonly edges: readonly Edge[];
}

export function faceThrough(corners: readonly Vec3[]): Face | undefined {
  const plane = planeThrough(corners);
  if (!plane) return undefined;
  const edges = corners.flatMap((to, index) => {
    const from = corners.at(index - 1) ?? to;
    const lengthM = length(subtract(to, from));
    if (lengthM === 0) return [];
    const along = scale(subtract(to, from), 1 / lengthM);
    const inward = cross(plane.normal, along);
    return {
      fence: { normal: inward, distanceM: -dot(inward, from) },
      start: { normal: along, distanceM: -dot(along, from) },
      lengthM,
    };
  });
  return { normal: plane.normal, distanceM: plane.distanceM, edges };
}

/** Whether a point's foot on the face's plane is on the face, or near enough to it. */
function isNear({ edges }: Face, point: Vec3, reachSquared: number): boolean {
  let inside = true;
  for (const { fence, start, lengthM } of edges) {
    const inwardM = heightAbove(fence, point);
    if (inwardM >= 0) continue;
    if (inwardM * inwardM > reachSquared) return false;
    const alongM = heightAbove(start, point);
    const pastM = Math.max(0, -alongM, alongM - lengthM);
    if (inwardM * inwardM + pastM * pastM <= reachSquared) return true;
    inside = false;
  }
  return inside;
}

export function cutsSphere(face: Face, centre: Vec3, radiusM: number): boolean {
  const reachM = radiusM - EPSILON_M;
  const heightM = heightAbove(face, centre);
  return Math.abs(heightM) <= reachM && isNear(face, centre, reachM * reachM - heightM * heightM);
}

function straightBelow(face: Face, point: Vec3): Vec3 {
  return [point[0], point[1], point[2] - heightAbove(face, point) / face.normal[2]];
}

/** A floor bears a sphere whose centre overhangs it by up to half of the radius. */
export function bears(floor: Face, centre: Vec3, radiusM: number): boolean {
  return isNear(floor, straightBelow(floor, centre), (radiusM / 2) ** 2);
}

/** The inward normal of the first edge of a floor that a point overhangs. */
export function overhungEdge(floor: Face, point: Vec3): Vec3 | undefined {
  const below = straightBelow(floor, point);
  return floor.edges.find(({ fence }) => heightAbove(fence, below) < 0)?.fence.normal;
}
