// What the roads lead to, besides the towers.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { PLANKS } from '../art/building.ts';
import { rising } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { lathe, loft, oval, skin, type Slice } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, cuboid, draw, leaf, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { between, randomFrom, type Random } from '../random.ts';
import { litLantern } from './props.ts';
import { broadleaf } from './trees.ts';

export function menhir(mesh: Mesh, heightM: number, random: Random): void {
  const rows = [
    [-0.2, 1],
    [0.3, 1.12],
    [0.72, 0.95],
    [0.95, 0.62],
    [1, 0],
  ].map(([share = 0, girth = 0]) =>
    oval([share * heightM, girth, girth * 0.6], 6).map(([x, y, z]): Vec3 => {
      const swell = between(random, 0.86, 1.12);
      return [x * swell, y * swell, z + x * share * 0.35];
    }),
  );
  const leaning = mesh.at([0, 0, 0], turned(between(random, -4, 4), between(random, -4, 4)));
  skin(leaning, rows, plain('rock', rising(0, heightM, 0.35, 0.8)), { smoothness: 0.2 });
  mesh.post(0.85, heightM);
}

export const STONE_CIRCLE: Design = (mesh) => {
  const random = randomFrom(9);
  for (let n = 0; n < 9; n++) {
    menhir(mesh.at([0, 0, 0], n * 40 + 20).at([0, 9.5, 0]), between(random, 3.6, 5.4), random);
  }
  lathe(
    mesh,
    [
      [1.5, -0.2],
      [1.7, 0.35],
      [1.45, 0.55],
      [0, 0.58],
    ],
    7,
    plain('rock', 0.65),
  );
  mesh.post(1.6, 0.56);
};

export const GREAT_OAK = broadleaf({
  leaves: 'green',
  trunkRadiusM: 1.35,
  stretch: 0.72,
  clumps: [
    [0, 0, 15.5, 6.4],
    [7, 1, 11, 4.8],
    [-6.4, 3, 11.5, 4.9],
    [-2.4, -6.6, 10.6, 4.6],
    [1.5, 6.8, 10.8, 4.4],
    [4.6, -5, 12.8, 4.1],
  ],
});

/** It runs north from the origin, up a ramp from the sand. */
export const JETTY: Design = (mesh) => {
  const [widthM, rampM, lengthM, deckM] = [3, 4, 34, 0.8];
  const side: Vec3[] = [
    [-widthM / 2, -2, -0.4],
    [-widthM / 2, rampM, -0.4],
    [-widthM / 2, rampM, deckM],
  ];
  const deck = cuboid([0, (rampM + lengthM) / 2, deckM - 0.2], [widthM, lengthM - rampM, 0.2]);
  const ramp = prism(side, [widthM, 0, 0]);
  for (const solid of [ramp, deck]) {
    draw(mesh, solid, PLANKS);
    mesh.solid(solid);
  }
  for (let y = rampM; y <= lengthM; y += 5) {
    for (const x of [-widthM / 2, widthM / 2]) {
      lathe(
        mesh.at([x, y, 0]),
        [
          [0.17, -1],
          [0.16, 1.4],
          [0, 1.45],
        ],
        6,
        plain('timber', rising(0, 1.4, 0.3, 0.7)),
        0.6,
      );
    }
  }
  beam(mesh, [widthM / 2, lengthM, 1.4], [widthM / 2, lengthM, 2.8], 0.1, plain('timber'));
  litLantern(mesh.at([widthM / 2, lengthM, 2.85]));
};

export const BOAT: Design = (mesh) => {
  const hull: Slice[] = [
    [-0.3, 0.4, 1.9],
    [0.4, 1, 2.7],
    [0.62, 1.08, 2.9],
    [0.62, 0.94, 2.7],
    [0.15, 0.75, 2.2],
    [0.15, 0, 0],
  ];
  const paints = [plain('blue'), plain('white'), plain('timber')];
  loft(mesh, hull, 10, (band) => paints[band] ?? plain('wood', 0.42));
  box(mesh, [0, -1, 0.42], [1.7, 0.35, 0.06], plain('wood'));
  beam(mesh, [0, 0.8, 0], [0, 0.8, 6], 0.11, plain('timber'));
  beam(mesh, [0, 0.8, 1.3], [0.6, -2.4, 1.3], 0.08, plain('timber'));
  leaf(
    mesh,
    [
      [0, 0.72, 1.4],
      [0.6, -2.3, 1.4],
      [0, 0.72, 5.8],
    ],
    plain('white', 0.6),
  );
  leaf(
    mesh,
    [
      [0, 0.9, 5],
      [0, 2.7, 0.8],
      [0.35, 1, 1.1],
    ],
    plain('red', 0.55),
  );
  mesh.solid(cuboid([0, 0, -1], [1.9, 5, 1.6]));
};
