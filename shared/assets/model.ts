import type { Frame, Vec3 } from '../space/frame.ts';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** A Setup or GfxObj that never moves, in a frame measured from its landblock's corner. */
export interface PlacedModel {
  readonly model: number;
  readonly frame: Frame;
  readonly scale: number;
}

export interface ModelPart {
  readonly gfxObj: number;
  /** Stretches the part along its own axes, before its frame places it. */
  readonly scale: Vec3;
}

interface HoldingLocation {
  /** An index that names no part stands for the model as a whole. */
  readonly part: number;
  readonly frame: Frame;
}

export interface Lamp {
  readonly point: Vec3;
  readonly colour: Rgb;
  /** Where its light ends. */
  readonly reachM: number;
}

export interface Model {
  readonly parts: readonly ModelPart[];
  /** Poses by placement id: one frame a part, each in the model's space, not its parent part's. */
  readonly placements: ReadonlyMap<number, readonly Frame[]>;
  readonly holdingLocations: ReadonlyMap<number, HoldingLocation>;
  readonly heightM: number;
  readonly radiusM: number;
  /** 0 for none. */
  readonly motionTable: number;
  /** Loops when there is no motion table. 0 for none. */
  readonly animation: number;
  /** A PhysicsScript that plays when it appears. 0 for none. */
  readonly script: number;
  readonly lamps: readonly Lamp[];
}

const DEFAULT_PLACEMENT = 0;
/** The pose that a model takes until it is given another. */
export const RESTING_PLACEMENT = 101;

export function placementPose(model: Model, placement: number): readonly Frame[] {
  return model.placements.get(placement) ?? model.placements.get(DEFAULT_PLACEMENT) ?? [];
}

export type Paint =
  | { readonly kind: 'colour'; readonly colour: Rgb }
  | {
      readonly kind: 'texture';
      /** A SurfaceTexture. */
      readonly id: number;
      /** Whether it tiles, or stops at its edges. */
      readonly repeats: boolean;
      /** Texels are either drawn or cut out. */
      readonly clipMap: boolean;
    };

export interface Finish {
  readonly paint: Paint;
  readonly blend: 'opaque' | 'alpha' | 'additive';
  readonly opacity: number;
  /** Light of its own, from 0 to 1. */
  readonly luminosity: number;
}

/** Stands in for a record that can't be read. */
export const PLACEHOLDER_COLOUR: Rgb = [0.8, 0.3, 0.7];

export const PLACEHOLDER_FINISH: Finish = {
  paint: { kind: 'colour', colour: PLACEHOLDER_COLOUR },
  blend: 'opaque',
  opacity: 1,
  luminosity: 0,
};

/** Triangles that share a finish. They run anticlockwise, seen from the side that is drawn. */
export interface MeshSection {
  readonly finish: Finish;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** (0, 0) is the first texel of a texture's first row, its top left. */
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

/** A billboard turns to face the viewer: wholly, or about one of its own axes. */
export type Facing = 'fixed' | 'viewer' | 'x' | 'y' | 'z';

/** What is drawn in a mesh's place from some distance on. It may be nothing. */
interface Degrade {
  readonly sections: readonly MeshSection[];
  readonly facing: Facing;
  readonly idealFromM: number;
  /** For a computer with time to spare. */
  readonly latestFromM: number;
}

export interface MeshAsset {
  /** As it is from nearby. */
  readonly sections: readonly MeshSection[];
  readonly facing?: Facing;
  /** Nearest first. */
  readonly farther?: readonly Degrade[];
  /** A sphere around every vertex. */
  readonly centre: Vec3;
  readonly radiusM: number;
}

export interface TextureAsset {
  readonly width: number;
  readonly height: number;
  /** Rows from the top down. */
  readonly rgba: Uint8Array;
  /** The palette that it was painted against, or 0 if it holds plain colours. */
  readonly palette: number;
}
