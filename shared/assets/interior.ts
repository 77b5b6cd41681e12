// Interior cells as they are drawn. All is measured from their landblock's corner.

import type { Frame, Vec3 } from '../space/frame.ts';
import type { MeshAsset, PlacedModel } from './model.ts';

/** An opening in a room's walls. */
export interface Portal {
  /** The low half of the cell beyond it, or 0xFFFF for the outdoors. */
  readonly to: number;
  readonly corners: readonly Vec3[];
}

/** A portal to the outdoors. */
export interface Exit {
  readonly centre: Vec3;
  readonly radiusM: number;
  readonly outward: Vec3;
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
  readonly exits: readonly Exit[];
  readonly objects: readonly PlacedModel[];
}

export interface Interior {
  readonly rooms: readonly Room[];
  /** Rooms that are built and painted alike share one. */
  readonly shapes: readonly MeshAsset[];
  /** Corners of triangles over the ground that runs through rooms, which must not be drawn. */
  readonly groundHoles: Float32Array;
}
