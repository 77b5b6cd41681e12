// Interior cells as they are drawn. All is measured from their landblock's corner.

import type { Frame, Vec3 } from '../space/frame.ts';
import type { Plane } from '../space/plane.ts';
import type { Sphere } from './collision.ts';
import type { MeshAsset, PlacedModel } from './model.ts';

/** What a portal leads to when that is no room. */
export const OUTSIDE = 0xffff;

/** An opening in a room's walls, with a sphere that holds it. */
export interface Portal extends Sphere {
  /** The low half of the cell beyond it, or `OUTSIDE`. */
  readonly to: number;
  readonly corners: readonly Vec3[];
  /** Faces into its own room. */
  readonly plane: Plane;
  /** Whether a building lists it, so that it can be looked in at from outdoors. */
  readonly isEntrance: boolean;
}

/** Those of a room's objects that stand in the same cells. */
export interface Furnishing {
  /** The low halves of the other cells that they reach into, which may include `OUTSIDE`. */
  readonly overlaps: readonly number[];
  readonly objects: readonly PlacedModel[];
}

export interface Room {
  readonly cell: number;
  readonly frame: Frame;
  /** Indexes the interior's `shapes`. */
  readonly shape: number;
  readonly seenOutside: boolean;
  /** The low halves of the other cells that can be seen from somewhere in it. */
  readonly visible: Uint16Array;
  readonly portals: readonly Portal[];
  readonly furnishings: readonly Furnishing[];
}

export interface Interior {
  readonly rooms: readonly Room[];
  /** Rooms that are built and painted alike share one. */
  readonly shapes: readonly MeshAsset[];
}
