import type { Vec3 } from '../../shared/space/frame.ts';
import type { EffectStats } from './effects/effects.ts';
import type { Sighting } from './entities/sighting.ts';
import { GpuTexture } from './gpu/gpu-texture.ts';
import type { Workshop } from './resources/workshop.ts';
import type { SkyReport } from './sky/sky.ts';

/** What a stage holds. Each count comes back to where it was when a place is left and revisited. */
interface Holdings {
  /** Babylon's own, and the GfxObjs and rooms whose vertices are on the GPU. */
  readonly meshes: number;
  /** Babylon's own, and the sheets in the texture arrays. */
  readonly textures: number;
  readonly dyes: number;
  /** Models, palettes and animations held in memory. */
  readonly assetsKept: number;
}

export interface StageStats extends Holdings {
  readonly viewLoaded: boolean;
  /** The eye is measured from the corner of the landblock `origin`. */
  readonly camera: { readonly origin: number; readonly eye: Vec3; readonly headingDeg: number };
  readonly landblocksShown: number;
  /** Assets asked for and not yet answered, work not yet done, and landblocks and figures not yet whole. */
  readonly pendingLoads: number;
  /** Set aside on the GPU for objects' vertices, sheets and dyes, and for the draw list. */
  readonly textureBytes: number;
  /** The parts in the last frame. */
  readonly instances: number;
  /** Interior cells in the last frame's visible lists. */
  readonly rooms: number;
  readonly fogEndM: number;
  readonly effects: EffectStats;
  readonly sky: SkyReport;
  readonly entities: readonly Sighting[];
}

export function stockOf({ scene, geometry, sheets, dyes, loader, list }: Workshop) {
  const arrays = scene.textures.filter((texture) => texture instanceof GpuTexture);
  return {
    meshes: scene.meshes.length + geometry.sections,
    textures: scene.textures.length - arrays.length + sheets.sheets,
    dyes: dyes.dyes,
    assetsKept: loader.kept,
    textureBytes: arrays.reduce((sum, texture) => sum + texture.bytes, 0),
    instances: list.partCount,
  };
}
