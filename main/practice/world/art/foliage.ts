// Leaves: a ramp from shade at the top of the picture to sun at the bottom, broken into dabs.

import { clamp, lerp } from '../../../../shared/scalar.ts';
import { Canvas } from './canvas.ts';
import { rgb, smoothstep, toned } from './colour.ts';
import { pebbleAt } from './noise.ts';
import type { Material, Paint } from './paint.ts';

const DABS_ACROSS = 18;

/** `flowering` is the colour of the dabs that catch most light. */
function leaves(colour: number, flowering = colour): Material {
  return {
    draw: () =>
      new Canvas(128, (u, v) => {
        const { chance, depth, below } = pebbleAt(u, v, DABS_ACROSS);
        const dabMiddle = v - below / DABS_ACROSS;
        const gap = smoothstep(0.25, 0, depth) * 0.025;
        const dab = rgb((chance * 13) % 1 < dabMiddle ? flowering : colour);
        return toned(dab, dabMiddle + (chance - 0.5) * 0.17 - below * 0.05 - gap);
      }).picture(),
  };
}

const LEAVES = {
  green: leaves(0x66a848, 0x76b048),
  lime: leaves(0x98bc48),
  amber: leaves(0xdc8436, 0xe8a83e),
  blossom: leaves(0xf0a4b8, 0xf8c8cc),
  heather: leaves(0x6c9050, 0xac7cc0),
  gorse: leaves(0x6c9c48, 0xecc444),
};
export type Leaves = keyof typeof LEAVES;

/** Lighter towards the top of the whole crown, and on the top of each clump. */
export function foliage(kind: Leaves, lowM: number, highM: number, repeatM = 11): Paint {
  return {
    material: LEAVES[kind],
    uv({ point, normal, along }) {
      const tone = lerp(0.24, 0.76, clamp((point[2] - lowM) / (highM - lowM))) + normal[2] * 0.17;
      return [along[0] / repeatM, tone];
    },
  };
}
