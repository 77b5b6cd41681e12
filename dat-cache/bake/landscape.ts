import {
  PLACEHOLDER_COLOUR,
  type Daylight,
  type Landscape,
  type Rgb,
  type TextureStack,
} from '../../shared/assets/index.ts';
import type { Region } from '../../shared/records/index.ts';
import { isWater } from '../../shared/terrain/surface.ts';
import type { Image } from '../pixels/image.ts';
import { rgbOf } from './finish.ts';
import { readRegion } from './land-records.ts';
import { paintBoxOf } from './paint-box.ts';
import type { RecordSource } from './record-source.ts';
import { bakeTexture, resize } from './texture.ts';

const MIN_SIZE = 4;
const MAX_SIZE = 512;
/** The fraction of the day at which the sky is lit: always noon. */
const TIME_OF_DAY = 0.5;

const MISSING_GROUND = swatch([...PLACEHOLDER_COLOUR.map((part) => part * 255), 255]);
/** A mask that can't be read leaves its overlay out. */
const MISSING_MASK = swatch([255, 255, 255, 255]);

export function bakeLandscape(source: RecordSource): Landscape {
  const region = readRegion(source);
  const { grounds, corners, sides, roads } = paintBoxOf(region.landSurface);
  const stack = (layers: readonly { texture: number }[], missing: Image) => {
    const images = layers.map(({ texture: id }) =>
      source.tolerate(() =>
        bakeTexture(source, { id, clipMap: false, palette: 0, subPalettes: [] }),
      ),
    );
    return stackOf(images.length > 0 ? images.map((image) => image ?? missing) : [missing]);
  };
  return {
    textures: stack(grounds, MISSING_GROUND),
    tiling: grounds.map(({ tiling }) => Math.max(1, tiling)),
    water: grounds.map(({ terrainType }) => isWater(terrainType)),
    masks: alphaOf(stack([...corners, ...sides, ...roads], MISSING_MASK)),
    daylight: daylightOf(region),
  };
}

function swatch(rgba: readonly number[]): Image {
  return { width: 1, height: 1, rgba: Uint8Array.from(rgba) };
}

function stackOf(images: readonly Image[]): TextureStack {
  const widest = Math.max(MIN_SIZE, ...images.map(({ width, height }) => Math.max(width, height)));
  const size = Math.min(MAX_SIZE, 2 ** Math.ceil(Math.log2(widest)));
  const layerBytes = size * size * 4;
  const texels = new Uint8Array(images.length * layerBytes);
  images.forEach((image, layer) => texels.set(resize(image, size, size).rgba, layer * layerBytes));
  return { size, layers: images.length, texels };
}

function alphaOf(stack: TextureStack): TextureStack {
  const texels = new Uint8Array(stack.texels.length / 4);
  for (let at = 0; at < texels.length; at++) texels[at] = stack.texels[at * 4 + 3] ?? 0;
  return { ...stack, texels };
}

/** From the first kind of day, between the two entries on either side of our hour. */
function daylightOf({ sky }: Region): Daylight | undefined {
  const times = sky?.dayGroups[0]?.times ?? [];
  const from = times.findLast(({ begin }) => begin <= TIME_OF_DAY) ?? times[0];
  if (!from) return undefined;
  const to = times.find(({ begin }) => begin > TIME_OF_DAY) ?? from;
  const share = to === from ? 0 : (TIME_OF_DAY - from.begin) / (to.begin - from.begin);
  const between = (a: number, b: number) => a + (b - a) * share;
  const colour = (a: number, b: number, brightness: number): Rgb => {
    const channel = (n: 0 | 1 | 2) => between(rgbOf(a)[n], rgbOf(b)[n]) * brightness;
    return [channel(0), channel(1), channel(2)];
  };
  const turnDeg = to.sunHeadingDeg - from.sunHeadingDeg;
  return {
    sunHeadingDeg: from.sunHeadingDeg + (turnDeg - Math.round(turnDeg / 360) * 360) * share,
    sunPitchDeg: between(from.sunPitchDeg, to.sunPitchDeg),
    sunlight: colour(from.sunColor, to.sunColor, between(from.sunBrightness, to.sunBrightness)),
    ambient: colour(
      from.ambientColor,
      to.ambientColor,
      between(from.ambientBrightness, to.ambientBrightness),
    ),
    fog: colour(from.fogColor, to.fogColor, 1),
  };
}
