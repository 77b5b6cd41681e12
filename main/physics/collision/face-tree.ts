// A hull's BSP tree, moved to where the hull stands, so that no test has to transform anything.

import type { Sphere } from '../../../shared/assets/collision.ts';
import { NODE, solidMesh, solidNode } from '../../../shared/assets/solid-mesh.ts';
import { decode } from '../../../shared/codec/index.ts';
import { add, dot, rotate, scale, type Frame, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove, type Plane } from '../../../shared/space/plane.ts';
import { cutsSphere, faceThrough, type Face } from './face.ts';
import { EPSILON_M } from './limits.ts';

const NO_FACES: readonly Face[] = [];

export function placePlane({ normal, distanceM }: Plane, frame: Frame, size = 1): Plane {
  const turned = rotate(normal, frame.rotation);
  return { normal: turned, distanceM: distanceM * size - dot(turned, frame.origin) };
}

/** One hull where it stands. Each face is worked out when a leaf first needs it. */
interface Placing {
  point(inHull: Vec3): Vec3;
  plane(inHull: Plane): Plane;
  face(id: number): Face | undefined;
  readonly size: number;
}

export class FaceTree {
  readonly bounds: Sphere;
  /** A leaf has none. */
  readonly split: Plane | undefined;
  readonly faces: readonly Face[] = NO_FACES;
  readonly solid: boolean = false;
  readonly #placing: Placing;
  /** Bytes, until something looks there. */
  #front: FaceTree | Uint8Array | undefined;
  #back: FaceTree | Uint8Array | undefined;

  constructor(bytes: Uint8Array, placing: Placing) {
    const node = decode(solidNode, bytes);
    const { center, radius } = node.sphere;
    this.bounds = { centre: placing.point(center), radiusM: radius * placing.size };
    this.#placing = placing;
    if (node.kind === NODE.leaf) {
      this.faces = node.polygonIds.flatMap((id) => placing.face(id) ?? []);
      // Retail never finds anything in a leaf that lists no polygons.
      this.solid = node.solid && node.polygonIds.length > 0;
    } else {
      this.split = placing.plane({ normal: node.plane.normal, distanceM: node.plane.d });
      this.#front = node.front;
      this.#back = node.back;
    }
  }

  get front(): FaceTree | undefined {
    return (this.#front = this.#opened(this.#front));
  }

  get back(): FaceTree | undefined {
    return (this.#back = this.#opened(this.#back));
  }

  #opened(child: FaceTree | Uint8Array | undefined): FaceTree | undefined {
    if (child === undefined || child instanceof FaceTree) return child;
    return child.length > 0 ? new FaceTree(child, this.#placing) : undefined;
  }
}

export function placeTree(mesh: Uint8Array, frame: Frame, size: number): FaceTree {
  const { polygons, tree } = decode(solidMesh, mesh);
  const faces = new Map<number, Face | undefined>();
  const point = (inHull: Vec3) => add(frame.origin, rotate(scale(inHull, size), frame.rotation));
  const face = (id: number) => {
    const corners = faces.has(id) ? undefined : polygons.get(id);
    if (corners) faces.set(id, faceThrough(corners.map(point)));
    return faces.get(id);
  };
  return new FaceTree(tree, {
    point,
    plane: (inHull) => placePlane(inHull, frame, size),
    face,
    size,
  });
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
