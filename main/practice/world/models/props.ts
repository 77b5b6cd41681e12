// The furniture of the streets.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { LAMPLIGHT, MASONRY, PLANKS } from '../art/building.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, cuboid, leaf, oblong, panel } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt, randomFrom } from '../random.ts';
import { FIRE_GLOW, FIRELIGHT, flame } from './fire.ts';

const IRON = plain('iron');
const WOOD = plain('wood');

export function lantern(mesh: Mesh): void {
  lathe(
    mesh,
    [
      [0, -0.1],
      [0.16, 0],
    ],
    4,
    IRON,
  );
  lathe(
    mesh,
    [
      [0.14, 0],
      [0.22, 0.38],
    ],
    4,
    LAMPLIGHT,
  );
  lathe(
    mesh,
    [
      [0, 0.38],
      [0.31, 0.37],
      [0.08, 0.55],
      [0, 0.72],
    ],
    4,
    IRON,
  );
}

export const LANTERN_LIGHT = 0xffd890;

export const litLantern: Design = (mesh) => {
  lantern(mesh);
  mesh.at([0, 0, 0.2]).light(LANTERN_LIGHT, 9);
};

export const LAMP: Design = (mesh) => {
  lathe(
    mesh,
    [
      [0.19, -0.2],
      [0.16, 0.4],
      [0.07, 0.6],
      [0.045, 2.7],
    ],
    6,
    IRON,
    0.6,
  );
  litLantern(mesh.at([0, 0, 2.75]));
  mesh.post(0.18, 3);
};

export const TORCH: Design = (mesh) => {
  const profile = [
    [0.06, 0],
    [0.04, 1.7],
    [0.13, 1.95],
    [0.13, 2],
    [0, 1.96],
  ] as const;
  lathe(mesh, profile, 6, (band) => (band === 0 ? plain('timber') : IRON), 0.4);
  const top = mesh.at([0, 0, 1.95]);
  flame(top, 0.42);
  top.at([0, 0, 0.18]).part(FIRE_GLOW);
  top.at([0, 0, 0.15]).emit(EMITTERS.torch);
  top.at([0, 0, 0.4]).light(FIRELIGHT, 7);
  mesh.post(0.1, 2);
};

export function barrel(mesh: Mesh): void {
  const staves = [
    [0.33, 0],
    [0.39, 0.18],
    [0.41, 0.25],
    [0.43, 0.48],
    [0.41, 0.71],
    [0.39, 0.78],
    [0.33, 0.95],
    [0, 0.92],
  ] as const;
  lathe(
    mesh,
    staves,
    8,
    (band, column) => (band === 1 || band === 4 ? IRON : plain('wood', 0.42 + (column % 2) * 0.1)),
    0.5,
  );
}

export const BARRELS: Design = (mesh) => {
  for (const each of [mesh.at([-0.45, 0, 0]), mesh.at([0.45, 0.15, 0], 20)]) {
    barrel(each);
    each.post(0.42, 0.95);
  }
};

export const CRATES: Design = (mesh) => {
  for (const [at, sizeM, heading] of [
    [[-0.45, 0, 0], 0.85, 0],
    [[0.5, 0.1, 0], 0.7, 15],
    [[-0.4, 0, 0.85], 0.6, -20],
  ] as const) {
    const crate = mesh.at(at, heading);
    box(crate, [0, 0, 0], [sizeM, sizeM, sizeM - 0.01], PLANKS);
    for (const z of [0, sizeM - 0.12])
      box(crate, [0, 0, z], [sizeM + 0.05, sizeM + 0.05, 0.09], plain('wood', 0.3));
  }
  mesh.solid(cuboid([0, 0, -0.3], [1.8, 0.95, 1.15]));
};

export const BENCH: Design = (mesh) => {
  box(mesh, [0, 0, 0.42], [1.9, 0.5, 0.08], WOOD);
  box(mesh, [0, -0.26, 0.68], [1.9, 0.06, 0.26], WOOD);
  for (const x of [-0.75, 0.75]) {
    box(mesh, [x, 0, 0], [0.1, 0.44, 0.42], plain('timber'));
    beam(mesh, [x, -0.3, 0], [x, -0.32, 0.9], 0.08, plain('timber'));
  }
  mesh.solid(cuboid([0, -0.04, -0.3], [1.9, 0.6, 0.8]));
};

export const GATEPOST: Design = (mesh) => {
  box(mesh, [0, 0, -0.3], [1, 1, 2.2], MASONRY);
  lathe(
    mesh.at([0, 0, 1.9]),
    [
      [0, 0],
      [0.88, 0],
      [0.88, 0.14],
      [0.2, 0.4],
      [0, 0.4],
    ],
    4,
    plain('stone', 0.6),
  );
  litLantern(mesh.at([0, 0, 2.38]));
  mesh.solid(cuboid([0, 0, -0.3], [1, 1, 2.5]));
};

export const SIGNPOST: Design = (mesh) => {
  lathe(
    mesh,
    [
      [0.1, -0.5],
      [0.09, 2.5],
      [0, 2.62],
    ],
    4,
    plain('timber'),
  );
  for (const [n, heading] of [0, 125].entries()) {
    const arm = mesh.at([0, 0, 2.1 - n * 0.38], heading);
    leaf(
      arm,
      [
        [0, 0, 0],
        [0, 0.85, 0],
        [0, 1.05, 0.14],
        [0, 0.85, 0.28],
        [0, 0, 0.28],
      ],
      plain('white', 0.45),
    );
  }
  mesh.post(0.12, 2.5);
};

const FLAGS: readonly Swatch[] = ['red', 'gold', 'blue', 'white', 'teal'];

/** Two poles either side of a street that runs along y, and a line of flags between them. */
export const BUNTING: Design = (mesh) => {
  const [halfSpanM, heightM, flags] = [4.8, 5.2, 18];
  const along = (share: number): Vec3 => [
    (share * 2 - 1) * halfSpanM,
    0,
    heightM - 3 * share * (1 - share),
  ];
  for (const end of [0, 1]) {
    const pole = mesh.at([along(end)[0], 0, 0]);
    lathe(
      pole,
      [
        [0.09, -0.2],
        [0.06, heightM + 0.1],
        [0, heightM + 0.3],
      ],
      5,
      plain('timber', 0.6),
      1,
    );
    pole.post(0.1, heightM);
  }
  for (let n = 0; n < flags; n++) {
    beam(mesh, along(n / flags), along((n + 1) / flags), 0.025, plain('timber'));
    const [x, , z] = along((n + 0.5) / flags);
    const corners: Vec3[] = [
      along((n + 0.12) / flags),
      along((n + 0.88) / flags),
      [x, (n % 3) * 0.05, z - 0.48],
    ];
    leaf(mesh, corners, plain(itemAt(FLAGS, n), 0.6));
  }
};

export const CART: Design = (mesh) => {
  const bedOf = mesh.at([0, 0, 0.62], turned(-12));
  box(bedOf, [0, 0, 0], [1.3, 2, 0.42], PLANKS);
  lump(
    bedOf.at([0, 0, 0.5]),
    { radii: [0.68, 1, 0.55], sides: 7, bands: 4, smoothness: 0.6, random: randomFrom(4) },
    plain('straw', 0.6),
  );
  for (const side of [-1, 1]) {
    beam(bedOf, [side * 0.5, 0, 0], [side * 0.42, 2.7, 0], 0.08, WOOD);
    const wheel = mesh.at([side * 0.68, 0, 0.55], turned(0, side * 90));
    lathe(
      wheel,
      [
        [0, 0],
        [0.55, 0],
        [0.55, 0.1],
        [0.45, 0.1],
        [0.12, 0.05],
        [0, 0.2],
      ],
      10,
      (band) => (band === 3 ? plain('red', 0.4) : plain('timber')),
    );
  }
  mesh.solid(cuboid([0, 0, -0.3], [1.6, 2, 1.6]));
};

export const NOTICEBOARD: Design = (mesh) => {
  for (const x of [-0.8, 0.8]) beam(mesh, [x, 0, 0], [x, 0, 2.1], 0.12, plain('timber'));
  box(mesh, [0, 0, 0.9], [1.6, 0.08, 1.1], PLANKS);
  box(mesh, [0, 0, 2.05], [2, 0.45, 0.09], plain('red', 0.4));
  for (const [x, z] of [
    [-0.45, 1.35],
    [0.02, 1.1],
    [0.45, 1.42],
  ] as const)
    panel(mesh, oblong(x, z, 0.34, 0.46), 0.055, plain('white'));
  mesh.solid(cuboid([0, 0, -0.3], [1.8, 0.2, 2.4]));
};
