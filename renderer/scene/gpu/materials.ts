// The fixed set of materials. Meshes share them, and bind only their own texture and colour.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import {
  ShaderMaterial,
  type IShaderMaterialOptions,
} from '@babylonjs/core/Materials/shaderMaterial.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Finish } from '../../../shared/assets/model.ts';
import type { Quality } from '../quality.ts';
import { FRAME_UNIFORMS, FRAME_VECTORS, type Shader } from '../shaders/common.ts';
import { FLOATS_PER_LAMP, LAMP_UNIFORMS } from '../shaders/indoor-light.ts';
import { CASTER_SHADER, HOLE_SHADER, SURFACE_SHADER } from '../shaders/surface.ts';
import { noisePicture } from './noise.ts';
import type { Textures } from './textures.ts';

export interface SurfaceLook {
  readonly finish: Finish;
  readonly texture: Texture | undefined;
}

/** Each needs a costlier shader than the one before. */
export type Demand = 'sun' | 'lamps' | 'fade';

interface Outfit extends SurfaceLook {
  readonly materials: Readonly<Record<Demand, ShaderMaterial>>;
}

const WHITE = [1, 1, 1] as const;

export class Materials {
  /** Values for `FRAME_UNIFORMS`, rewritten before each frame. */
  readonly frame = new Float32Array(FRAME_VECTORS * 4);
  /** Values for `LAMP_UNIFORMS`, likewise. */
  readonly lamps: Float32Array;
  readonly holes: ShaderMaterial;
  readonly #scene: Scene;
  readonly #quality: Quality;
  readonly #shadows: RenderTargetTexture;
  readonly #noise: Texture;
  readonly #surfaces = new Map<string, ShaderMaterial>();
  readonly #looks = new WeakMap<AbstractMesh, Outfit>();

  constructor(scene: Scene, textures: Textures, shadows: RenderTargetTexture, quality: Quality) {
    this.#scene = scene;
    this.#quality = quality;
    this.#shadows = shadows;
    this.#noise = textures.picture(noisePicture(), true);
    this.#noise.anisotropicFilteringLevel = Math.ceil(quality.anisotropy / 4);
    this.lamps = new Float32Array(quality.lamps * FLOATS_PER_LAMP);
    this.holes = this.create(HOLE_SHADER);
    Object.assign(this.holes, { disableColorWrite: true, zOffset: -1, zOffsetUnits: -8 });
  }

  /**
   * Solid things first and sky last, so that the costly shaders skip what is already covered.
   * Holes write only depth, after the rooms that show through them and before the ground.
   */
  drawOrder(mesh: AbstractMesh): number {
    if (mesh.material === this.holes) return 1;
    return this.#looks.has(mesh) ? 0 : mesh.alphaIndex;
  }

  paint(mesh: AbstractMesh, look: SurfaceLook): void {
    const { paint, blend } = look.finish;
    const clipped = paint.kind === 'texture' && paint.clipMap && blend === 'opaque';
    const cutout = clipped ? ['TEXTURED', 'CUTOUT'] : [];
    const defines = clipped ? cutout : look.texture ? ['TEXTURED'] : [];
    const surface = (...extras: string[]) =>
      this.#surface(SURFACE_SHADER, [...defines, `BLEND_${blend}`, ...extras], blend);
    const lamps = `LAMPS ${this.#quality.lamps}`;
    const fade = blend === 'opaque' ? surface(lamps, 'DISSOLVE') : surface(lamps);
    const materials = { sun: surface(), lamps: surface(lamps), fade };
    this.#looks.set(mesh, { ...look, materials });
    mesh.material = materials.sun;
    const caster = this.#surface(CASTER_SHADER, cutout, 'opaque');
    caster.backFaceCulling = false;
    this.#shadows.setMaterialForRendering(mesh, caster);
  }

  /** A mesh that is on show keeps its shader until the next has compiled, so it never blinks. */
  suit(mesh: AbstractMesh, demand: Demand): void {
    const wanted = this.#looks.get(mesh)?.materials[demand];
    if (!wanted || wanted === mesh.material) return;
    if (!mesh.isVisible || wanted.isReady(mesh, true)) mesh.material = wanted;
  }

  #surface(shader: Shader, defines: string[], blend: Finish['blend']): ShaderMaterial {
    const key = [shader.name, ...defines].join(' ');
    const known = this.#surfaces.get(key);
    if (known) return known;
    const material = this.create(shader, { defines, needAlphaBlending: blend !== 'opaque' });
    if (blend === 'additive') material.alphaMode = Constants.ALPHA_ADD;
    material.onBindObservable.add((mesh) => {
      const look = this.#looks.get(mesh);
      if (look) bindLook(material.getEffect(), look);
    });
    this.#surfaces.set(key, material);
    return material;
  }

  create(shader: Shader, options: Partial<IShaderMaterialOptions> = {}): ShaderMaterial {
    const defines = [
      ...(options.defines ?? []),
      ...(this.#quality.softShadows ? ['SOFT_SHADOWS'] : []),
    ];
    const material = new ShaderMaterial(
      shader.name,
      this.#scene,
      { vertexSource: shader.vertex, fragmentSource: shader.fragment },
      {
        ...options,
        defines: defines.map((name) => `#define ${name}`),
        attributes: [...shader.attributes],
        uniforms: ['viewProjection', FRAME_UNIFORMS, ...shader.uniforms],
        samplers: [...shader.samplers],
      },
    );
    material.sideOrientation = Constants.MATERIAL_CounterClockWiseSideOrientation;
    if (shader.samplers.includes('noise')) material.setTexture('noise', this.#noise);
    const shadowed = shader.samplers.includes('shadowMap');
    material.onBindObservable.add(() => {
      const effect = material.getEffect();
      effect.setFloatArray4(FRAME_UNIFORMS, this.frame);
      if (shader.uniforms.includes(LAMP_UNIFORMS)) effect.setFloatArray4(LAMP_UNIFORMS, this.lamps);
      if (shadowed) effect.setDepthStencilTexture('shadowMap', this.#shadows);
    });
    return material;
  }
}

function bindLook(effect: Effect, { finish, texture }: SurfaceLook): void {
  const [red, green, blue] = finish.paint.kind === 'colour' ? finish.paint.colour : WHITE;
  effect.setFloat4('tint', red, green, blue, finish.opacity);
  effect.setFloat('luminosity', finish.luminosity);
  if (texture) effect.setTexture('picture', texture);
}
