import { SURFACE_FLAG, type Surface } from '../../../../shared/records/index.ts';
import { pictureOf, type Material } from '../art/paint.ts';

const { solid, image, clipMap, translucent, alpha, additive } = SURFACE_FLAG;

/** For a polygon that spans a portal. */
export const CLEAR_SURFACE: Surface = {
  flags: solid | translucent,
  color: 0,
  translucency: 1,
  luminosity: 0,
  diffuse: 1,
};

/** As in retail's files, no flag says that a surface is luminous: its luminosity does. */
const FINISHES = {
  matt: { flags: 0, luminosity: 0 },
  glowing: { flags: 0, luminosity: 1 },
  translucent: { flags: alpha, luminosity: 0 },
  ghostly: { flags: alpha, luminosity: 1 },
  additive: { flags: alpha | additive, luminosity: 1 },
  cutout: { flags: clipMap, luminosity: 0 },
} as const;

/** A picture of one texel is stored as a solid colour, and needs no texture. */
export function surfaceRecord(material: Material, textureOf: () => number): Surface {
  const { finish = 'matt', translucency = 0 } = material;
  const { luminosity } = FINISHES[finish];
  const flags = FINISHES[finish].flags | (translucency > 0 ? translucent : 0);
  const light = { translucency, luminosity, diffuse: 1 };
  const picture = pictureOf(material);
  if (picture.kind === 'colour' && picture.width * picture.height === 1) {
    const color = new DataView(picture.bgra.buffer).getUint32(0, true);
    return { flags: flags | solid, color, ...light };
  }
  return { flags: flags | (flags & clipMap || image), texture: textureOf(), palette: 0, ...light };
}
