import type { Cylinder, SolidShape, Sphere } from '../../../shared/assets/collision.ts';
import {
  add,
  composeFrames,
  rotate,
  scale,
  type Frame,
  type Quat,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { landblockOffset } from '../../../shared/space/position.ts';
import { hasState, type Collider } from './body.ts';
import { placeTree, type FaceTree } from './face-tree.ts';

/** `cost` measures the most work that one question to it can take. */
export type Part = { readonly cost: number } & (
  | { readonly kind: 'hull'; readonly tree: FaceTree }
  | ({ readonly kind: 'cylinder' } & Cylinder)
  | ({ readonly kind: 'sphere' } & Sphere)
);

/** A live object is its collider. The rest come from the DATs. */
type Owner = Collider | 'walls' | 'building' | 'static';

const ROUND_COST = 100;

/** A shape at a place. Its parts are put in place only when something comes near. */
export class Obstacle {
  readonly owner: Owner;
  landblock = 0;
  /** Its bounds in its landblock's frame. Every step scans them, so they are flat and unboxed. */
  xM = 0;
  yM = 0;
  zM = 0;
  radiusM = 0;
  readonly #shape: SolidShape;
  #frame: Frame;
  readonly #size: number;
  #partsByHome: Map<number, readonly Part[]> | undefined;

  constructor(owner: Owner, shape: SolidShape, landblock: number, frame: Frame, size: number) {
    this.owner = owner;
    this.#shape = shape;
    this.#frame = frame;
    this.#size = size;
    this.moveTo(landblock, frame);
  }

  moveTo(landblock: number, frame: Frame): void {
    const shape = this.#shape;
    const size = this.#size;
    this.landblock = landblock;
    this.#frame = frame;
    this.#partsByHome = undefined;
    const { centre, radiusM } = shape.bounds;
    // A cylinder stays upright however its model leans.
    const leanM = shape.cylinders.length > 0 ? radiusM * 2 * sinHalfLean(frame) : 0;
    const middle = placePoint(centre, frame, size);
    this.xM = middle[0];
    this.yM = middle[1];
    this.zM = middle[2];
    this.radiusM = (radiusM + leanM) * size;
  }

  get bounds(): Sphere {
    return { centre: [this.xM, this.yM, this.zM], radiusM: this.radiusM };
  }

  /** In the frame of the landblock `home`. */
  partsSeenFrom(home: number): readonly Part[] {
    this.#partsByHome ??= new Map();
    const parts = this.#partsByHome.get(home) ?? this.#placeParts(home);
    this.#partsByHome.set(home, parts);
    return parts;
  }

  #placeParts(home: number): Part[] {
    const size = this.#size;
    const origin = add(this.#frame.origin, landblockOffset(home, this.landblock));
    const frame = { origin, rotation: this.#frame.rotation };
    const { hulls, cylinders, spheres } = this.#shape;
    const byHulls = typeof this.owner === 'string' || hasState(this.owner, 'hasPhysicsBsp');
    if (byHulls && hulls.length > 0) {
      return hulls.map((hull) => {
        const inModel = { origin: scale(hull.frame.origin, size), rotation: hull.frame.rotation };
        const tree = placeTree(hull.mesh, composeFrames(frame, inModel), hull.scale * size);
        return { kind: 'hull', tree, cost: hull.mesh.length };
      });
    }
    if (cylinders.length > 0) {
      return cylinders.map(({ base, radiusM, heightM }) => ({
        kind: 'cylinder',
        base: placePoint(base, frame, size),
        radiusM: radiusM * size,
        heightM: heightM * size,
        cost: ROUND_COST,
      }));
    }
    return spheres.map(({ centre, radiusM }) => ({
      kind: 'sphere',
      centre: placePoint(centre, frame, size),
      radiusM: radiusM * size,
      cost: ROUND_COST,
    }));
  }
}

function placePoint(point: Vec3, { origin, rotation }: Frame, size: number): Vec3 {
  return add(origin, offsetOf(point, rotation, size));
}

/** Where a point of a model lies from the model's origin. */
export function offsetOf(point: Vec3, rotation: Quat, size: number): Vec3 {
  const scaled = scale(point, size);
  const onUprightAxis = point[0] === 0 && point[1] === 0 && rotation[0] === 0 && rotation[1] === 0;
  return onUprightAxis ? scaled : rotate(scaled, rotation);
}

function sinHalfLean({ rotation }: Frame): number {
  return Math.sqrt(rotation[0] ** 2 + rotation[1] ** 2);
}
