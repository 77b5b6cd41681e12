import type { Frame, Vec3 } from '../space/frame.ts';
import type { Ground } from '../terrain/surface.ts';
import type { PlacedModel } from './model.ts';

export interface Sphere {
  readonly centre: Vec3;
  readonly radiusM: number;
}

/** Upright, standing on `base`. */
export interface Cylinder {
  readonly base: Vec3;
  readonly radiusM: number;
  readonly heightM: number;
}

/** A physics BSP tree. A point is in front of a plane when `normal · point + distanceM > 0`. */
export type SolidTree =
  | {
      readonly kind: 'split';
      readonly normal: Vec3;
      readonly distanceM: number;
      readonly bounds: Sphere;
      readonly front: SolidTree | undefined;
      readonly back: SolidTree | undefined;
    }
  | {
      readonly kind: 'leaf';
      readonly solid: boolean;
      readonly bounds: Sphere;
      /** Keys of the hull's `polygons`. */
      readonly polygons: readonly number[];
    };

/** The physics geometry of one part, at its resting place in the model. */
export interface Hull {
  readonly frame: Frame;
  readonly scale: Vec3;
  /** Corners run anticlockwise, seen from outside. */
  readonly polygons: ReadonlyMap<number, readonly Vec3[]>;
  readonly tree: SolidTree;
}

/** A model collides by its hulls if it has any, else by its cylinders, else by its spheres. */
export interface SolidShape {
  readonly hulls: readonly Hull[];
  readonly cylinders: readonly Cylinder[];
  readonly spheres: readonly Sphere[];
}

export interface Solid extends PlacedModel {
  readonly role: 'building' | 'static' | 'scenery';
}

export interface LandblockCollision extends Ground {
  readonly heights: Float32Array;
  /** Terrain words, indexed like `heights`. */
  readonly terrain: Uint16Array;
  /** Everything outdoors that has a shape. */
  readonly solids: readonly Solid[];
  /** By model id. */
  readonly shapes: ReadonlyMap<number, SolidShape>;
}
