// Lamps cast no shadows, so a soft patch under each creature indoors keeps it on the floor.

import { mat4 } from 'gl-matrix';
import type { Finish, MeshSection } from '../../../shared/assets/model.ts';
import { add, UNROTATED, ZERO } from '../../../shared/space/frame.ts';
import type { Batch } from '../gpu/batches.ts';
import type { Workshop } from '../resources/workshop.ts';
import { SHELTER } from '../shaders/indoor-light.ts';
import type { Barriers, Spot } from '../solids/barriers.ts';

const TEXELS = 32;
const RADIUS_PER_HEIGHT = 0.34;
/** It has faded away under a body that is this far off the floor. */
const REACH_M = 2.5;
/** Above a rug. */
const LIFT_M = 0.04;
/** The search for the floor starts this far above the feet, which may be a little under it. */
const ANKLE_M = 0.2;

const FINISH: Finish = {
  paint: { kind: 'colour', colour: [0.05, 0.03, 0.06] },
  blend: 'alpha',
  opacity: 0.5,
  luminosity: 0,
};

const SQUARE: MeshSection = {
  finish: FINISH,
  positions: Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1),
  uvs: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
};

export class FootShadows {
  readonly #batch: Batch;
  readonly #matrix = mat4.create();

  constructor({ batches, textures }: Workshop) {
    const rgba = new Uint8Array(TEXELS ** 2 * 4).fill(255);
    const offset = (texel: number) => (2 * texel) / (TEXELS - 1) - 1;
    for (let texel = 0; texel < TEXELS ** 2; texel++) {
      const out = offset(texel % TEXELS) ** 2 + offset(Math.floor(texel / TEXELS)) ** 2;
      rgba[texel * 4 + 3] = 255 * Math.max(0, 1 - out) ** 2;
    }
    const texture = textures.picture({ rgba, width: TEXELS, height: TEXELS }, false);
    this.#batch = batches.create(SQUARE, { finish: FINISH, texture });
  }

  draw({ cell, point }: Spot, heightM: number, strength: number, barriers: Barriers): void {
    const ankle = { cell, point: add(point, [0, 0, ANKLE_M]) };
    const dropM = barriers.trace(ankle, add(point, [0, 0, -REACH_M]), 0).clearM - ANKLE_M;
    const opacity = strength * Math.min(1, 1 - dropM / REACH_M);
    if (opacity <= 0) return;
    const radiusM = heightM * RADIUS_PER_HEIGHT;
    const centre = add(point, [0, 0, LIFT_M - dropM]);
    mat4.fromRotationTranslationScale(this.#matrix, UNROTATED, centre, [radiusM, radiusM, 1]);
    this.#batch.add(this.#matrix, ZERO, { opacity, shelter: SHELTER.none, casts: false });
  }
}
