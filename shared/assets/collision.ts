import type { Frame, Vec3 } from '../space/frame.ts';
import type { Plane } from '../space/plane.ts';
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

/** The physics geometry of one part, at its resting place in the model. */
export interface Hull {
  readonly frame: Frame;
  readonly scale: number;
  /** Before the frame and the scale. */
  readonly bounds: Sphere;
  /** A `solidMesh`. As bytes it crosses threads at no cost, and most are never decoded. */
  readonly mesh: Uint8Array;
}

/** Others hit a model's hulls, else its cylinders, else its spheres. It moves by its spheres. */
export interface SolidShape {
  readonly hulls: readonly Hull[];
  readonly cylinders: readonly Cylinder[];
  readonly spheres: readonly Sphere[];
  /** Holds all three. */
  readonly bounds: Sphere;
  readonly stepUpM: number;
  readonly stepDownM: number;
}

/** Rooms are named by the low halves of their cell ids. */
export interface Solid extends PlacedModel {
  readonly role: 'building' | 'static' | 'scenery';
  /** Of a building: the rooms that open to the outdoors. */
  readonly entrances?: readonly number[];
  /** Of a static: the room that lists it, unless it stands outdoors. */
  readonly room?: number;
}

export interface RoomShape {
  /** The room is the convex space in front of all of these. */
  readonly sides: readonly Plane[];
  readonly walls: SolidShape;
}

/** An interior cell. */
export interface RoomCollision {
  readonly frame: Frame;
  /** Indexes `roomShapes`. */
  readonly shape: number;
  /** The rooms that its portals lead to. */
  readonly neighbours: readonly number[];
  /** The planes of its portals to the outdoors, before its frame. */
  readonly exits: readonly Plane[];
  readonly seenOutside: boolean;
  /** The rooms that can be seen from it. A server tells a player only of what is in them. */
  readonly sees: Uint16Array;
}

export interface LandblockCollision extends Ground {
  readonly heights: Float32Array;
  /** Terrain words, indexed like `heights`. */
  readonly terrain: Uint16Array;
  /** Everything that stands in the landblock and has a shape or a way in. */
  readonly solids: readonly Solid[];
  /** By model id. */
  readonly shapes: ReadonlyMap<number, SolidShape>;
  readonly rooms: ReadonlyMap<number, RoomCollision>;
  readonly roomShapes: readonly RoomShape[];
}
