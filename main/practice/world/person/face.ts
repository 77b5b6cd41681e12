// The face is three strips, as CharGen expects: eyes, nose and mouth. Each is drawn in metres from
// the head's joint, as seen from the front.

import { lerp } from '../../../../shared/scalar.ts';
import { palettedPicture } from '../art/canvas.ts';
import { smoothstep } from '../art/colour.ts';
import { blotches } from '../art/noise.ts';
import type { Material, Paint } from '../art/paint.ts';
import { hash } from '../random.ts';
import { paletteIndex } from './colours.ts';
import { FACE } from './wardrobe.ts';

const HALF_WIDTH_M = 0.16;
/** The heights at which the strips begin and end. */
export const FACE_LINES_M = { chin: 0.02, lip: 0.085, cheek: 0.122, brow: 0.235 } as const;

/** The palette index at a point, given its distance from the middle line and its side. */
type Feature = (out: number, z: number, x: number) => number;

function strips(
  textures: readonly number[],
  lowM: number,
  highM: number,
  feature: (variant: number) => Feature,
): Paint[] {
  return textures.map((texture, variant) => {
    const indexAt = feature(variant);
    const draw = () =>
      palettedPicture(256, highM - lowM > 0.1 ? 128 : 64, (u, v) => {
        const x = lerp(-HALF_WIDTH_M, HALF_WIDTH_M, u);
        return indexAt(Math.abs(x), lerp(highM, lowM, v), x);
      });
    return {
      material: { texture, draw },
      uv: ({ point: [x, , z] }) => [
        0.5 - x / (2 * HALF_WIDTH_M),
        lerp(0.02, 0.98, (highM - z) / (highM - lowM)),
      ],
    };
  });
}

function cheeks(out: number, z: number): number {
  return paletteIndex(
    'blush',
    smoothstep(0.034, 0.004, Math.hypot((out - 0.088) * 0.85, z - 0.106)) * 0.45,
  );
}

/** Ink over the skin, with a soft edge where `inside` passes zero. */
function inked(insideM: number, otherwise: number): number {
  return insideM > -0.0008
    ? paletteIndex('ink', smoothstep(-0.001, 0.001, insideM) * 0.92)
    : otherwise;
}

function eyes(variant: number): Feature {
  const [lashes, sleepy, fierce] = [variant === 1, variant === 2, variant === 3];
  return (out, z, x) => {
    const [dx, dz] = [out - 0.057, z - 0.154];
    const height = sleepy ? 0.018 : fierce ? 0.02 : 0.025;
    const eye = Math.hypot(dx / 0.022, dz / height);
    const droopM = sleepy ? 0.008 + dx * 0.15 : fierce ? 0.012 - dx * 0.4 : 0;
    const browM = 0.201 - (dx - 0.002) ** 2 * 11 - droopM;
    const browWidthM =
      (lashes ? 0.003 : sleepy ? 0.007 : 0.0048) * smoothstep(0.032, 0.018, Math.abs(dx));
    if (Math.abs(z - browM) < browWidthM) return paletteIndex('hair', 0.25);
    if (eye < 1) {
      if (Math.hypot(x - Math.sign(x) * 0.054 + 0.005, dz - 0.008) < 0.0048)
        return paletteIndex('linen', 0.9);
      const iris = Math.hypot((dx + 0.003) / 0.0155, dz / 0.0205);
      if (iris > 1) return paletteIndex('linen', 0.6);
      return paletteIndex(
        'iris',
        smoothstep(0.42, 0.58, iris) * smoothstep(1.05, 0.8, iris) * smoothstep(0.02, -0.01, dz),
      );
    }
    const lidM =
      smoothstep(-0.006, 0.012, dz) * (lashes ? 0.0045 + Math.max(0, dx) * 0.2 : 0.004) - 0.001;
    return inked(lidM - (eye - 1) * 0.022, cheeks(out, z));
  };
}

function nose(variant: number): Feature {
  return (out, z, x) => {
    const [column, row] = [Math.round(x / 0.011), Math.round(z / 0.009)];
    const hasFreckle =
      variant === 1 && out > 0.03 && out < 0.1 && z > 0.095 && z < 0.12 && hash(column, row) < 0.4;
    const onFreckle = hasFreckle && Math.hypot(x - column * 0.011, z - row * 0.009) < 0.002;
    const isPainted = variant === 2 && out > 0.035 && out < 0.105 && row % 2 === 1 && row > 10;
    if (isPainted) return paletteIndex('iris', 0.9);
    return onFreckle ? paletteIndex('ink', 0.3) : cheeks(out, z);
  };
}

function mouth(variant: number): Feature {
  const halfWidthM = variant === 0 ? 0.028 : 0.034;
  return (out, z, x) => {
    const share = out / halfWidthM;
    const lineM = 0.063 + share ** 2 * (variant === 3 ? 0.004 + x * 0.3 : 0.01);
    if (
      variant === 2 &&
      share < 1 &&
      z < lineM + 0.004 * (1 - share) &&
      z > 0.047 + share ** 2 * 0.026
    ) {
      return z > lineM - 0.005 ? paletteIndex('linen', 0.7) : paletteIndex('blush', 1);
    }
    const lip =
      smoothstep(1, 0.6, Math.hypot(out / 0.022, (z - 0.059) / 0.009)) *
      (variant === 1 ? 0.8 : 0.35);
    const skin = lip > 0 ? paletteIndex('blush', lip) : cheeks(out, z);
    return inked(
      Math.min(0.0017 - Math.abs(z - lineM), halfWidthM - out) - (variant === 2 ? 1 : 0),
      skin,
    );
  };
}

const { chin, lip, cheek, brow } = FACE_LINES_M;

export const FACE_STRIPS = {
  mouths: strips(FACE.mouths, chin, lip, mouth),
  noses: strips(FACE.noses, lip, cheek, nose),
  eyes: strips(FACE.eyes, cheek, brow, eyes),
};

const STRANDS: Material = {
  texture: FACE.hair[0],
  draw: () =>
    palettedPicture(64, 64, (u, v) => {
      const sheen = smoothstep(0.16, 0, Math.abs(v - 0.2)) * 0.14;
      return paletteIndex('hair', 0.46 - v * 0.2 + sheen + blotches(u, v, 24, 2) * 0.2);
    }),
};

/** Strands that fall from the crown, mirrored left and right. */
export const HAIR: Paint = {
  material: STRANDS,
  uv: ({ point: [x, y, z] }) => [Math.atan2(Math.abs(x), y) / Math.PI, (0.42 - z) / 0.62],
};
