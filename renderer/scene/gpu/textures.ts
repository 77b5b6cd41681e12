import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { TextureStack } from '../../../shared/assets/landscape.ts';
import type { TextureAsset } from '../../../shared/assets/model.ts';
import type { Quality } from '../quality.ts';

const MIPMAPS = true;
/** Row 0 is the top of a picture and v = 0 is the top too, so nothing is flipped. */
const FLIP = false;

/** Uploads pixels. The caller owns what it gets. */
export class Textures {
  readonly #scene: Scene;
  readonly #anisotropy: number;
  readonly #filter: number;

  constructor(scene: Scene, { anisotropy, trilinear }: Quality) {
    this.#filter = trilinear
      ? Constants.TEXTURE_LINEAR_LINEAR_MIPLINEAR
      : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
    this.#scene = scene;
    this.#anisotropy = anisotropy;
  }

  picture({ rgba, width, height }: Omit<TextureAsset, 'palette'>, repeats: boolean): Texture {
    const scene = this.#scene;
    const texture = RawTexture.CreateRGBATexture(
      rgba,
      width,
      height,
      scene,
      MIPMAPS,
      FLIP,
      this.#filter,
    );
    return this.#configure(texture, repeats);
  }

  colourStack(stack: TextureStack): Texture {
    return this.#configure(this.#stack(stack, Constants.TEXTUREFORMAT_RGBA), true);
  }

  maskStack(stack: TextureStack): Texture {
    return this.#configure(this.#stack(stack, Constants.TEXTUREFORMAT_R), false);
  }

  #stack({ texels, size, layers }: TextureStack, format: number): Texture {
    const scene = this.#scene;
    return new RawTexture2DArray(
      texels,
      size,
      size,
      layers,
      format,
      scene,
      MIPMAPS,
      FLIP,
      this.#filter,
    );
  }

  #configure(texture: Texture, repeats: boolean): Texture {
    texture.wrapU = texture.wrapV = repeats
      ? Constants.TEXTURE_WRAP_ADDRESSMODE
      : Constants.TEXTURE_CLAMP_ADDRESSMODE;
    texture.anisotropicFilteringLevel = this.#anisotropy;
    return texture;
  }
}
