// The furniture of the shooting range.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { PLANKS } from '../art/building.ts';
import { rising, tint } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import type { Design } from '../mesh/mesh.ts';
import { swaying } from '../mesh/parts.ts';
import { beam, box, cuboid } from '../mesh/shapes.ts';

const BALE: Vec3 = [1.16, 0.8, 0.62];

/** A wall of bales that stops stray shots. */
export const BUTT: Design = (mesh) => {
  [4, 3, 4, 3].forEach((count, row) => {
    for (let n = 0; n < count; n++) {
      const base: Vec3 = [(n - (count - 1) / 2) * 1.2, ((n + row) % 2) * 0.06, row * BALE[2]];
      const tone = rising(base[2], base[2] + BALE[2], 0.28 + (n % 2) * 0.08, 0.62);
      box(mesh, base, BALE, plain('straw', tone));
      for (const x of [-0.3, 0.3])
        box(mesh.at([x, 0, 0]), base, [0.035, 0.83, 0.635], plain('timber'));
    }
  });
  mesh.solid(cuboid([0, 0, 0], [4.8, 0.9, BALE[2] * 4]));
};

/** Boards to shoot from, too low to need collision. */
export const FIRING_STEP: Design = (mesh) => {
  box(mesh, [0, 0, 0], [2.2, 2, 0.03], PLANKS);
  box(mesh, [0, 1, 0], [2.3, 0.12, 0.06], plain('white', 0.6));
};

const LINING = tint(0xf4d060).material;

/** Red on its right side and gold on its left. */
const pennant: Design = (mesh) => {
  const cloth: Vec3[] = [
    [0, 0.04, -0.55],
    [0, 1.5, -0.35],
    [0, 0.04, 0],
  ];
  mesh.polygon(cloth, plain('red', 0.55), LINING);
};

export const FLAGPOLE: Design = (mesh) => {
  beam(mesh, [0, 0, 0], [0, 0, 4.3], 0.07, plain('white', 0.5));
  box(mesh, [0, 0, 4.3], [0.13, 0.13, 0.13], plain('gold', 0.6));
  mesh.at([0, 0, 4.2]).part(pennant, swaying(2.4, [0, 5, 16]));
  mesh.post(0.08, 4.3);
};
