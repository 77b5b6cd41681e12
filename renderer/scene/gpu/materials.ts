// Compiles shaders, and gives each of them what is the same for a whole frame.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import {
  ShaderMaterial,
  type IShaderMaterialOptions,
} from '@babylonjs/core/Materials/shaderMaterial.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Quality } from '../quality.ts';
import { FRAME_UNIFORMS, FRAME_VECTORS, type Shader } from '../shaders/common.ts';
import { FLOATS_PER_LAMP, LAMP_UNIFORMS, LANTERN_UNIFORMS } from '../shaders/indoor-light.ts';
import { noisePicture } from './noise.ts';
import type { Textures } from './textures.ts';

const UNIFORMS = ['viewProjection', FRAME_UNIFORMS, LAMP_UNIFORMS, LANTERN_UNIFORMS];

export class Materials {
  /** The values of the uniforms of these names, rewritten before each frame. */
  readonly frame = new Float32Array(FRAME_VECTORS * 4);
  readonly lamps: Float32Array;
  readonly lanterns: Float32Array;
  readonly #scene: Scene;
  readonly #quality: Quality;
  readonly #shadows: RenderTargetTexture;
  readonly #noise: Texture;

  constructor(scene: Scene, textures: Textures, shadows: RenderTargetTexture, quality: Quality) {
    this.#scene = scene;
    this.#quality = quality;
    this.#shadows = shadows;
    this.#noise = textures.picture(noisePicture(), true);
    this.#noise.anisotropicFilteringLevel = Math.ceil(quality.anisotropy / 4);
    this.lamps = new Float32Array(quality.lamps * FLOATS_PER_LAMP);
    this.lanterns = this.lamps.slice();
  }

  /** For a mesh of Babylon's own. */
  create(shader: Shader, options: Partial<IShaderMaterialOptions> = {}): ShaderMaterial {
    const material = new ShaderMaterial(shader.name, this.#scene, sourcesOf(shader), {
      ...options,
      defines: this.defines(options.defines ?? []),
      attributes: [...shader.attributes],
      uniforms: [...UNIFORMS, ...shader.uniforms],
      samplers: [...shader.samplers],
    });
    material.sideOrientation = Constants.MATERIAL_CounterClockWiseSideOrientation;
    if (shader.samplers.includes('noise')) material.setTexture('noise', this.#noise);
    material.onBindObservable.add(() => this.bindFrame(material.getEffect()));
    return material;
  }

  /** For drawing without a mesh. */
  effect(shader: Shader, defines: readonly string[]): Effect {
    return this.#scene
      .getEngine()
      .createEffect(
        sourcesOf(shader),
        [...shader.attributes],
        [...UNIFORMS, ...shader.uniforms],
        [...shader.samplers],
        this.defines(defines).join('\n'),
      );
  }

  /** With those that the quality sets. */
  defines(own: readonly string[]): string[] {
    const { lamps, softShadows } = this.#quality;
    const all = [...own, `LAMPS ${lamps}`, ...(softShadows ? ['SOFT_SHADOWS'] : [])];
    return all.map((name) => `#define ${name}`);
  }

  /** What a shader has no use for is not sent. */
  bindFrame(effect: Effect): void {
    effect.setFloatArray4(FRAME_UNIFORMS, this.frame);
    effect.setFloatArray4(LAMP_UNIFORMS, this.lamps);
    effect.setFloatArray4(LANTERN_UNIFORMS, this.lanterns);
    effect.setDepthStencilTexture('shadowMap', this.#shadows);
  }
}

function sourcesOf({ vertex, fragment }: Shader) {
  return { vertexSource: vertex, fragmentSource: fragment };
}
