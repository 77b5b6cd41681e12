import type { Vec3 } from '../../../../shared/space/frame.ts';
import { rising } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { lump } from '../mesh/curves.ts';
import type { Design } from '../mesh/mesh.ts';
import { beam, cuboid, leaf } from '../mesh/shapes.ts';
import { between, itemAt, randomFrom } from '../random.ts';
import { BLOOMS, flower, type Bloom } from './plants.ts';

export const FENCE_LENGTH_M = 3;

/** It runs along x. */
export const FENCE: Design = (mesh) => {
  const paint = plain('white', rising(0, 0.9, 0.36, 0.58));
  for (const z of [0.28, 0.62])
    beam(mesh, [-FENCE_LENGTH_M / 2, 0, z], [FENCE_LENGTH_M / 2, 0, z], 0.06, paint);
  for (let n = 0; n < 10; n++) {
    const [x, topM] = [(n - 4.5) * 0.3, 0.82 + (n % 2) * 0.1];
    const picket = [
      [-0.07, -0.2],
      [0.07, -0.2],
      [0.07, topM - 0.1],
      [0, topM],
      [-0.07, topM - 0.1],
    ] as const;
    leaf(
      mesh,
      picket.map(([dx, z]): Vec3 => [x + dx, 0.035, z]),
      paint,
    );
  }
  mesh.solid(cuboid([0, 0, -0.3], [FENCE_LENGTH_M, 0.16, 1.2]));
};

function bed(...blooms: Bloom[]): Design {
  return (mesh) => {
    const random = randomFrom(blooms.length);
    for (const x of [-0.95, 0, 0.95]) {
      const shape = {
        radii: [0.72, 0.55, 0.3] as const,
        sides: 6,
        bands: 3,
        smoothness: 0.7,
        random,
      };
      lump(mesh.at([x, 0, 0.08]), shape, plain('leaf', rising(0, 0.5, 0.25, 0.8)));
    }
    for (let n = 0; n < 18; n++) {
      flower(
        mesh.at([(n - 8.5) * 0.16, between(random, -0.42, 0.42), 0.13]),
        itemAt(blooms, n),
        random,
      );
    }
  };
}

const { poppy, daisy, buttercup, lupin } = BLOOMS;
export const BEDS = { warm: bed(poppy, buttercup, poppy, daisy), cool: bed(lupin, daisy, lupin) };

export const VEGETABLES: Design = (mesh) => {
  const random = randomFrom(11);
  for (const [row, crop] of (['lime', 'amber', 'leaf'] as const).entries()) {
    const y = (row - 1) * 1.1;
    beam(mesh, [-2.2, y, -0.27], [2.2, y, -0.27], 0.75, plain('soil'));
    for (let n = 0; n < 5; n++) {
      const r = between(random, 0.22, 0.32);
      const shape = { radii: [r, r, r * 0.8] as const, sides: 6, bands: 3, smoothness: 0.7 };
      lump(
        mesh.at([(n - 2) * 0.85, y, 0.26], n * 25),
        shape,
        plain(crop, rising(0, 0.5, 0.25, 0.8)),
      );
    }
  }
};
