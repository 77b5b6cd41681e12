// A hull's BSP tree, moved to where the hull stands, so that no test has to transform anything.

import type { Sphere } from '../../../shared/assets/collision.ts';
import { solidMesh } from '../../../shared/assets/solid-mesh.ts';
import { decode } from '../../../shared/codec/index.ts';
import type { PhysicsBsp } from '../../../shared/records/bsp.ts';
import { add, dot, rotate, scale, type Frame, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, type Plane } from '../../../shared/space/plane.ts';
import { cutsSphere, faceThrough, type Face } from './face.ts';
import { EPSILON_M } from './limits.ts';

export interface FaceTree {
  readonly bounds: Sphere;
  /** A leaf has none. */
  readonly split: Plane | undefined;
  readonly front: FaceTree | undefined;
  readonly back: FaceTree | undefined;
  readonly faces: readonly Face[];
  readonly solid: boolean;
}

const NO_FACES: readonly Face[] = [];

export function placePlane({ normal, distanceM }: Plane, frame: Frame, size = 1): Plane {
  const turned = rotate(normal, frame.rotation);
  return { normal: turned, distanceM: distanceM * size - dot(turned, frame.origin) };
}

export function placeTree(mesh: Uint8Array, frame: Frame, size: number): FaceTree {
  const { polygons, tree } = decode(solidMesh, mesh);
  const place = (point: Vec3) => add(frame.origin, rotate(scale(point, size), frame.rotation));
  const faces = new Map(
    [...polygons].map(([id, corners]) => [id, faceThrough(corners.map(place))]),
  );
  const convert = (node: PhysicsBsp): FaceTree => {
    const bounds = { centre: place(node.sphere.center), radiusM: node.sphere.radius * size };
    if (node.tag === 'LEAF') {
      const own = node.polygonIds.flatMap((id) => faces.get(id) ?? []);
      // Retail never finds anything in a leaf that lists no polygons.
      const solid = node.solid && node.polygonIds.length > 0;
      return { bounds, split: undefined, front: undefined, back: undefined, faces: own, solid };
    }
    return {
      bounds,
      split: placePlane({ normal: node.plane.normal, distanceM: node.plane.d }, frame, size),
      front: node.positive && convert(node.positive),
      back: node.negative && convert(node.negative),
      faces: NO_FACES,
      solid: false,
    };
  };
  return convert(tree);
}

function isClear({ centre: a, radiusM }: Sphere, { centre: b, radiusM: otherM }: Sphere): boolean {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return !(x * x + y * y + z * z < (radiusM + otherM) ** 2);
}

/**
 * Offers the faces that cut a sphere to `wanted`, in the tree's order, until it takes one.
 * `wanted` may move the sphere, and the search goes on from there.
 */
export function findFace(
  node: FaceTree | undefined,
  sphere: Sphere,
  wanted: (face: Face) => boolean,
): Face | undefined {
  if (!node || isClear(node.bounds, sphere)) return undefined;
  if (!node.split) {
    for (const face of node.faces) {
      if (cutsSphere(face, sphere.centre, sphere.radiusM) && wanted(face)) return face;
    }
    return undefined;
  }
  const heightM = heightAbove(node.split, sphere.centre);
  const reachM = sphere.radiusM - EPSILON_M;
  const inFront = heightM > -reachM ? findFace(node.front, sphere, wanted) : undefined;
  return inFront ?? (heightM < reachM ? findFace(node.back, sphere, wanted) : undefined);
}

export function holdsCentre(tree: FaceTree, sphere: Sphere): boolean {
  let node: FaceTree | undefined = tree;
  while (node?.split) {
    if (isClear(node.bounds, sphere)) return false;
    node = heightAbove(node.split, sphere.centre) < 0 ? node.back : node.front;
  }
  return node?.solid ?? false;
}
