import {
  PLACEHOLDER_COLOUR,
  type Landscape,
  type TextureStack,
} from '../../shared/assets/index.ts';
import { isWater } from '../../shared/terrain/surface.ts';
import type { Image } from '../pixels/image.ts';
import { readRegion } from './land-records.ts';
import { paintBoxOf } from './paint-box.ts';
import type { RecordSource } from './record-source.ts';
import { findImage, stackOf, swatch } from './texture-stack.ts';

const MISSING_GROUND = swatch([...PLACEHOLDER_COLOUR.map((part) => part * 255), 255]);
/** A mask that can't be read leaves its overlay out. */
const MISSING_MASK = swatch([255, 255, 255, 255]);
/** On average, the detail texture hides no more of the ground than this. */
const MAX_DETAIL_COVER = 0.25;

export function bakeLandscape(source: RecordSource): Landscape {
  const { landSurface } = readRegion(source);
  const { grounds, corners, sides, roads } = paintBoxOf(landSurface);
  const images = (layers: readonly { texture: number }[], missing: Image) =>
    layers.length > 0
      ? layers.map(({ texture }) => findImage(source, texture) ?? missing)
      : [missing];
  const textures = images(grounds, MISSING_GROUND);
  // Retail lays the first terrain's detail texture over every kind of ground.
  const { detailTexture = 0, detailTiling: tiling = 0 } = landSurface.textures[0] ?? {};
  const grain = detailTexture && tiling ? findImage(source, detailTexture) : undefined;
  return {
    textures: stackOf(grain ? [...textures, seeThrough(grain)] : textures),
    tiling: grounds.map((ground) => Math.max(1, ground.tiling)),
    water: grounds.map(({ terrainType }) => isWater(terrainType)),
    masks: alphaOf(stackOf(images([...corners, ...sides, ...roads], MISSING_MASK))),
    detail: grain && { layer: textures.length, tiling },
  };
}

function alphaOf(stack: TextureStack): TextureStack {
  const texels = new Uint8Array(stack.texels.length / 4);
  for (let at = 0; at < texels.length; at++) texels[at] = stack.texels[at * 4 + 3] ?? 0;
  return { ...stack, texels };
}

function seeThrough(image: Image): Image {
  const { rgba } = image;
  const total = rgba.reduce((sum, level, at) => (at % 4 === 3 ? sum + level : sum), 0);
  const gain = Math.min(1, (MAX_DETAIL_COVER * 255 * (rgba.length / 4)) / total);
  return { ...image, rgba: rgba.map((level, at) => (at % 4 === 3 ? level * gain : level)) };
}
