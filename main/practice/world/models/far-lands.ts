// What the far towns have that Larkhaven does not.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { DOORS, PLASTER } from '../art/building.ts';
import { GROUND } from '../art/ground.ts';
import { LIMEWASH, STONEWORK } from '../art/indoors.ts';
import { rising, tiled } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { lathe, lump, skin } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, circle, cuboid, leaf, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { archedWindow, doorway, TIMBER } from './facade.ts';
import { house, TRIMS } from './house.ts';
import { lantern, LANTERN_LIGHT } from './props.ts';
import { withLikeness } from './trees.ts';

const palm: Design = (mesh) => {
  const lean = (z: number) => (z / 7) ** 2 * 1.1;
  const rings = [-0.5, 1, 2.5, 4, 5.5, 7].map((z) =>
    circle(0.3 - z * 0.02, z, 5).map(([x, y]): Vec3 => [x + lean(z), y, z]),
  );
  skin(mesh, rings, (band) => plain('bark', 0.5 + (band % 2) * 0.15));
  for (let n = 0; n < 9; n++) {
    const frond = mesh.at([lean(7), 0, 7], n * 40).at([0, 0, 0], turned((n % 2) * 24 - 4));
    const ribs = [
      [0, 0, 0.08],
      [1.2, 0.6, 0.5],
      [2.5, 0.4, 0.45],
      [3.6, -0.6, 0],
    ] as const;
    const rows = ribs.map(([y, z, half]): Vec3[] => [
      [-half, y, z - half * 0.5],
      [0, y, z],
      [half, y, z - half * 0.5],
    ]);
    skin(frond, rows, plain(n % 2 ? 'lime' : 'leaf', 0.55), { closed: false });
    skin(frond, rows.toReversed(), plain('leaf', 0.45), { closed: false });
  }
  mesh.post(0.32, 4);
};

export const PALM = withLikeness(palm);

function onion(mesh: Mesh, radiusM: number, swatch: Swatch): void {
  const profile = [
    [0.85, 0],
    [1, 0.35],
    [0.88, 0.75],
    [0.5, 1.12],
    [0.08, 1.4],
    [0, 1.9],
  ] as const;
  const glaze = plain(swatch, rising(0, radiusM * 6, 0.35, 0.7));
  lathe(
    mesh,
    profile.map(([out, up]) => [out * radiusM, up * radiusM]),
    10,
    (band) => (band < 4 ? glaze : plain('gold', 0.7)),
    1,
  );
}

/** A flat-roofed house under a dome. Its origin is at the middle of its front wall. */
function domedHouse(sizeM: number, heightM: number, swatch: Swatch): Design {
  return (mesh) => {
    const middle = mesh.at([0, -sizeM / 2, 0]);
    box(middle, [0, 0, 0], [sizeM, sizeM, heightM], LIMEWASH);
    box(middle, [0, 0, 0], [sizeM + 0.12, sizeM + 0.12, 0.7], STONEWORK.honey);
    box(middle, [0, 0, heightM - 0.5], [sizeM + 0.1, sizeM + 0.1, 0.25], plain(swatch));
    onion(middle.at([0, 0, heightM]), sizeM * 0.34, swatch);
    for (const side of [0, 1, 2, 3]) {
      const wall = middle.at([0, 0, 0], side * 90).at([0, sizeM / 2, 0]);
      for (const share of [-0.5, -0.25, 0, 0.25])
        box(wall, [share * (sizeM - 0.6), -0.3, heightM], [0.6, 0.6, 0.45], LIMEWASH);
      for (let z = 1.2; z < heightM - 1.8; z += 2.7)
        for (const x of [-0.3, 0.3]) archedWindow(wall.at([x * sizeM, 0, 0]), z, 0.7, 1.2);
    }
    doorway(mesh, DOORS.blue);
    for (let n = 0; n < 6; n++) {
      const [from, to] = [n * 0.45 - 1.35, n * 0.45 - 0.9];
      leaf(
        mesh,
        [
          [from, 0, 3],
          [to, 0, 3],
          [to, 1.3, 2.55],
          [from, 1.3, 2.55],
        ],
        plain(n % 2 ? 'white' : swatch),
      );
    }
    middle.solid(cuboid([0, 0, -1], [sizeM + 0.2, sizeM + 0.2, heightM + 1]));
  };
}

export const DOMED_HOUSES = [
  domedHouse(7, 3.8, 'teal'),
  domedHouse(7.5, 6.4, 'blue'),
  domedHouse(6.5, 3.8, 'red'),
];
export const PALACE = domedHouse(14, 9, 'gold');

export const WATCHTOWER: Design = (mesh) => {
  const shaft = [
    [1.7, 0],
    [1.3, 13],
    [2.1, 14],
    [2.1, 14.9],
    [1.1, 14.6],
    [1.1, 18],
    [1.4, 18.3],
  ] as const;
  lathe(mesh, shaft, 8, (band) => (band === 2 || band === 5 ? plain('teal') : LIMEWASH), 0.3);
  onion(mesh.at([0, 0, 18.3]), 1.6, 'teal');
  mesh.solid(prism(circle(1.7, -1, 8), [0, 0, 15]));
};

export const POOL: Design = (mesh) => {
  const rim = [
    [5.4, 0],
    [5.4, 0.7],
    [4.9, 0.7],
    [4.9, 0.5],
    [1.6, 0.5],
    [1.5, 0.9],
    [0, 1.1],
  ] as const;
  const paints = [
    STONEWORK.honey,
    plain('teal'),
    plain('teal'),
    tiled(GROUND.shallows, 12),
    STONEWORK.honey,
  ];
  lathe(mesh, rim, 8, (band) => paints[band] ?? plain('leaf'));
  mesh.solid(prism(circle(5.4, -0.3, 8), [0, 0, 1]));
};

/** A fir with snow on each tier. */
export function fir(mesh: Mesh, heightM: number): void {
  lathe(
    mesh,
    [
      [heightM * 0.04, -0.5],
      [heightM * 0.03, heightM * 0.25],
    ],
    5,
    plain('bark'),
    1,
  );
  for (let n = 0; n < 4; n++) {
    const [radiusM, z] = [heightM * (0.29 - n * 0.06), heightM * (0.17 + n * 0.18)];
    const tier = [
      [0, z + 0.2],
      [radiusM, z],
      [radiusM * 0.72, z + heightM * 0.075],
      [0, z + heightM * 0.29],
    ] as const;
    lathe(
      mesh.at([0, 0, 0], n * 25),
      tier,
      7,
      (band) => (band < 2 ? plain('pine', 0.4) : plain('white', 0.7)),
      0.6,
    );
  }
  mesh.post(heightM * 0.04, heightM / 2);
}

export const SNOWY_FIR = withLikeness((mesh) => fir(mesh, 10));

export const LANTERN_TREE: Design = (mesh) => {
  const heightM = 15;
  fir(mesh, heightM);
  for (let n = 0; n < 4; n++) {
    for (const point of circle(
      heightM * (0.28 - n * 0.06),
      heightM * (0.17 + n * 0.18) - 0.6,
      7 - n,
    ))
      lantern(mesh.at(point));
  }
  lantern(mesh.at([0, 0, heightM - 0.1]));
  for (const point of circle(4.5, 2.2, 3)) mesh.at(point).light(LANTERN_LIGHT, 10);
};

export const SNOWMAN: Design = (mesh) => {
  for (const [radiusM, z] of [
    [0.55, 0.4],
    [0.4, 1.1],
    [0.28, 1.65],
  ] as const) {
    lump(
      mesh.at([0, 0, z]),
      { radii: [radiusM, radiusM, radiusM], sides: 8, bands: 5 },
      plain('white', 0.7),
    );
  }
  lathe(
    mesh.at([0, 0, 1.38]),
    [
      [0.32, 0],
      [0.26, 0.13],
    ],
    8,
    plain('red'),
    1,
  );
  lathe(
    mesh.at([0, 0, 1.85]),
    [
      [0, 0],
      [0.34, 0],
      [0.19, 0.04],
      [0.2, 0.35],
      [0, 0.35],
    ],
    8,
    plain('iron'),
  );
  lathe(
    mesh.at([0, 0.24, 1.64], turned(-90)),
    [
      [0.05, 0],
      [0, 0.3],
    ],
    4,
    plain('amber'),
  );
  for (const side of [-1, 1]) {
    box(mesh, [side * 0.1, 0.23, 1.71], [0.05, 0.05, 0.05], plain('iron'));
    beam(mesh, [side * 0.3, 0, 1.2], [side * 0.95, 0.1, 1.6], 0.04, TIMBER);
  }
  mesh.post(0.5, 1.9);
};

const CHALET = { roofing: 'snow', stoneBelow: true, gableToStreet: true } as const;

export const CHALETS = [
  house({ ...CHALET, widthM: 7, depthM: 7, storeys: 2, plaster: PLASTER.rose, ...TRIMS.teal }),
  house({ ...CHALET, widthM: 7.5, depthM: 7, storeys: 1, plaster: PLASTER.butter, ...TRIMS.red }),
  house({ ...CHALET, widthM: 6, depthM: 7, storeys: 2, plaster: PLASTER.cream, ...TRIMS.blue }),
];
