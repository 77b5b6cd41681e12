import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Slots } from '../gpu/slots.ts';
import { PAINT_TEXELS, SHAPE_TEXELS } from './ground-rows.ts';

/** A square window of radius 15 has 961. */
export const MAX_LANDBLOCKS = 1024;

/** The shape and paint of every landblock that is held, a row each. */
export class GroundTextures {
  readonly #engine: ThinEngine;
  readonly #shapes: RawTexture;
  readonly #paints: RawTexture;
  readonly #rows = new Slots();

  constructor(scene: Scene, readers: readonly ShaderMaterial[]) {
    const filter = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
    const table = (width: number, type: number) =>
      RawTexture.CreateRGBATexture(null, width, MAX_LANDBLOCKS, scene, false, false, filter, type);
    const engine = scene.getEngine();
    if (!(engine instanceof ThinEngine)) throw new Error('The ground needs a WebGL engine.');
    this.#engine = engine;
    this.#shapes = table(SHAPE_TEXELS, Constants.TEXTURETYPE_FLOAT);
    this.#paints = table(PAINT_TEXELS, Constants.TEXTURETYPE_UNSIGNED_BYTE);
    for (const material of readers) {
      material.setTexture('shapes', this.#shapes).setTexture('paints', this.#paints);
    }
  }

  /** Gives the row that they went into. */
  write(shape: Float32Array, paint: Uint8Array): number {
    if (this.#rows.taken === MAX_LANDBLOCKS) {
      throw new Error(`more than ${MAX_LANDBLOCKS} landblocks are in view`);
    }
    const row = this.#rows.take();
    this.#upload(this.#shapes, shape, row);
    this.#upload(this.#paints, paint, row);
    return row;
  }

  free(row: number): void {
    this.#rows.give(row);
  }

  #upload(table: RawTexture, texels: Float32Array | Uint8Array, row: number): void {
    const texture = table.getInternalTexture();
    if (texture) this.#engine.updateTextureData(texture, texels, 0, row, texels.length / 4, 1);
  }
}
