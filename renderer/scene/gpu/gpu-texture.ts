// A texture that is filled a piece at a time. Babylon binds it, but can't write part of an array.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import {
  InternalTexture,
  InternalTextureSource,
} from '@babylonjs/core/Materials/Textures/internalTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** As stored, as given, the type of each number, and a texel's bytes. */
const FORMATS = {
  floats: ['RGBA32F', 'RGBA', 'FLOAT', 16],
  words: ['RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT', 16],
  colours: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE', 4],
  indices: ['RG8', 'RG', 'UNSIGNED_BYTE', 2],
} as const;

export type TexelFormat = keyof typeof FORMATS;

interface Shape {
  readonly format: TexelFormat;
  readonly width: number;
  readonly height: number;
  /** Makes it an array, with every mipmap. */
  readonly layers?: number;
  readonly filter?: number;
}

export class GpuTexture extends BaseTexture {
  readonly #engine: ThinEngine;
  readonly #shape: Shape;

  constructor(scene: Scene, shape: Shape) {
    const engine = scene.getEngine();
    if (!(engine instanceof ThinEngine)) throw new Error('Objects can be drawn only with WebGL.');
    const { format, width, height, layers, filter } = shape;
    const isArray = layers !== undefined;
    const internal = new InternalTexture(engine, InternalTextureSource.Raw);
    Object.assign(internal, {
      width,
      height,
      is2DArray: isArray,
      useMipMaps: isArray,
      isReady: true,
    });
    super(scene, internal);
    this.#engine = engine;
    this.#shape = shape;
    this.anisotropicFilteringLevel = 1;
    this.#bound((gl, target) => {
      const stored = gl[FORMATS[format][0]];
      if (isArray) gl.texStorage3D(target, Math.log2(width) + 1, stored, width, height, layers);
      else gl.texStorage2D(target, 1, stored, width, height);
    });
    engine.updateTextureSamplingMode(filter ?? Constants.TEXTURE_NEAREST_NEAREST, internal);
  }

  get bytes(): number {
    const { format, width, height, layers } = this.#shape;
    return FORMATS[format][3] * width * height * (layers === undefined ? 1 : (layers * 4) / 3);
  }

  /** `texels` is the whole picture, of which only some rows are sent. */
  writeRows(texels: Float32Array | Uint32Array | Uint8Array, first: number, count: number): void {
    const { format, width } = this.#shape;
    const [, given, type] = FORMATS[format];
    this.#bound((gl, target) =>
      gl.texSubImage2D(
        target,
        0,
        0,
        first,
        width,
        count,
        gl[given],
        gl[type],
        texels,
        first * width * 4,
      ),
    );
  }

  writeLayer(layer: number, levels: readonly Uint8Array[]): void {
    const { format, width } = this.#shape;
    const [, given, type] = FORMATS[format];
    this.#bound((gl, target) =>
      levels.forEach((texels, level) => {
        const side = width >> level;
        gl.texSubImage3D(target, level, 0, 0, layer, side, side, 1, gl[given], gl[type], texels);
      }),
    );
  }

  #bound(act: (gl: WebGL2RenderingContext, target: number) => void): void {
    const engine = this.#engine;
    const gl = engine._gl;
    const target = this.#shape.layers === undefined ? gl.TEXTURE_2D : gl.TEXTURE_2D_ARRAY;
    engine._bindTextureDirectly(target, this.getInternalTexture(), true, true);
    engine._unpackFlipY(false);
    act(gl, target);
    engine._bindTextureDirectly(target, null);
  }
}
