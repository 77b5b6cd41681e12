// Lamps cast no shadows, so a soft patch under each creature indoors keeps it on the floor.

import { mat4 } from 'gl-matrix';
import type { MeshSection } from '../../../shared/assets/model.ts';
import { add, UNROTATED } from '../../../shared/space/frame.ts';
import { Showing, STAGE, type DrawList } from '../gpu/draw-list.ts';
import type { Drawable } from '../gpu/drawable.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { Barriers, Spot } from '../solids/barriers.ts';

const SIDES = [32, 16, 8, 4, 2, 1] as const;
const RADIUS_PER_HEIGHT = 0.34;
/** It has faded away under a body that is this far off the floor. */
const REACH_M = 2.5;
/** Above a rug. */
const LIFT_M = 0.04;
/** The search for the floor starts this far above the feet, which may be a little under it. */
const ANKLE_M = 0.2;

const SQUARE: MeshSection = {
  finish: {
    paint: { kind: 'colour', colour: [0.05, 0.03, 0.06] },
    blend: 'alpha',
    opacity: 0.5,
    luminosity: 0,
  },
  positions: Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1),
  uvs: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
};

function softDisc(side: number): Uint8Array {
  const rgba = new Uint8Array(side ** 2 * 4).fill(255);
  const offset = (texel: number) => (2 * texel + 1) / side - 1;
  for (let texel = 0; texel < side ** 2; texel++) {
    const out = offset(texel % side) ** 2 + offset(Math.floor(texel / side)) ** 2;
    rgba[texel * 4 + 3] = 255 * Math.max(0, 1 - out) ** 2;
  }
  return rgba;
}

export class FootShadows {
  readonly #list: DrawList;
  readonly #drawable: Drawable;
  readonly #matrix = mat4.create();
  readonly #showing = new Showing();

  constructor({ holder, list, library, sheets }: Workshop) {
    const sheet = { holds: 'colours', side: SIDES[0], levels: SIDES.map(softDisc) } as const;
    this.#list = list;
    this.#showing.stage = STAGE.indoors;
    this.#drawable = library.ornament(holder, SQUARE, sheets.add(holder, sheet, false));
  }

  draw(
    { cell, point }: Spot,
    heightM: number,
    strength: number,
    barriers: Barriers,
    clip: number,
  ): void {
    const ankle = { cell, point: add(point, [0, 0, ANKLE_M]) };
    const dropM = barriers.trace(ankle, add(point, [0, 0, -REACH_M]), 0).clearM - ANKLE_M;
    this.#showing.opacity = strength * Math.min(1, 1 - dropM / REACH_M);
    if (this.#showing.opacity <= 0) return;
    const radiusM = heightM * RADIUS_PER_HEIGHT;
    const centre = add(point, [0, 0, LIFT_M - dropM]);
    mat4.fromRotationTranslationScale(this.#matrix, UNROTATED, centre, [radiusM, radiusM, 1]);
    this.#showing.clip = clip;
    this.#list.add(this.#drawable, this.#matrix, this.#showing);
  }
}
