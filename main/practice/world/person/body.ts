// The person below the neck. Each part is drawn from its own joint, and its ends are rounded so
// that no gap opens when it bends.

import { rising, type Paint } from '../art/paint.ts';
import { loft, lump, oval, type Slice } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { box } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import { pigment, type Pigment } from './colours.ts';
import { ANKLE_HEIGHT_M, FOREARM_M, SHIN_M, THIGH_M, UPPER_ARM_M } from './skeleton.ts';
import type { Part } from './wardrobe.ts';

type Ring = readonly [z: number, radius: number];

/** The last paint serves for all further bands. */
function banded(
  mesh: Mesh,
  slices: readonly Slice[],
  sides: number,
  paints: readonly Paint[],
): void {
  loft(mesh, slices, sides, (band) => paints[band] ?? itemAt(paints, -1));
}

function limb(rings: readonly Ring[], ...paints: Paint[]): Design {
  const slices = rings.map(([z, radius]): Slice => [z, radius, radius]);
  return (mesh) => banded(mesh, slices, 8, paints);
}

function belt(mesh: Mesh): void {
  loft(
    mesh,
    [
      [0.04, 0.14, 0.1],
      [0.045, 0.166, 0.128],
      [0.1, 0.16, 0.123],
      [0.105, 0.13, 0.09],
    ],
    10,
    pigment('leather'),
  );
  box(mesh, [0, 0.12, 0.04], [0.06, 0.016, 0.065], pigment('brass', 0.6));
  box(mesh, [0, 0.124, 0.056], [0.03, 0.016, 0.033], pigment('leather', 0.3));
}

const tunicHips: Design = (mesh) => {
  const slices: Slice[] = [
    [-0.1, 0, 0],
    [-0.17, 0.218, 0.172],
    [-0.135, 0.21, 0.165],
    [-0.03, 0.184, 0.142],
    [0.06, 0.152, 0.115],
  ];
  banded(mesh, slices, 10, [
    pigment('trousers', 0.1),
    pigment('linen', 0.45),
    pigment('shirt', rising(-0.15, 0.06, 0.52, 0.3)),
  ]);
  belt(mesh);
  lump(
    mesh.at([0.17, -0.06, -0.01]),
    { radii: [0.04, 0.055, 0.062], sides: 6, bands: 4 },
    pigment('footwear', 0.6),
  );
};

/** An overskirt, wide enough to hide where the two halves below it begin. */
const skirtHips: Design = (mesh) => {
  const slices: Slice[] = [
    [-0.2, 0, 0],
    [-0.25, 0.278, 0.238],
    [-0.22, 0.27, 0.23],
    [-0.06, 0.21, 0.175],
    [0.06, 0.152, 0.115],
  ];
  banded(mesh, slices, 10, [
    pigment('trousers', 0.1),
    pigment('linen', 0.45),
    pigment('trousers', rising(-0.25, 0.06, 0.58, 0.36)),
  ]);
  belt(mesh);
};

const breechesThigh = limb(
  [
    [-THIGH_M - 0.06, 0],
    [-THIGH_M - 0.02, 0.06],
    [-THIGH_M + 0.08, 0.076],
    [-0.12, 0.088],
    [0.02, 0.06],
  ],
  pigment('trousers', rising(-THIGH_M, -0.08, 0.55, 0.32)),
);

/** Each leg carries its own half of the skirt, so that a stride never breaks through it. */
const skirtThigh: Design = (mesh) => {
  const slices: Slice[] = [
    [-0.36, 0, 0],
    [-0.5, 0.19, 0.235],
    [-0.45, 0.184, 0.228],
    [-0.2, 0.135, 0.17],
    [0.02, 0.07, 0.1],
  ];
  banded(mesh, slices, 10, [
    pigment('trousers', 0.1),
    pigment('linen', 0.45),
    pigment('trousers', rising(-0.45, -0.15, 0.55, 0.45)),
  ]);
};

const CHEST: readonly Slice[] = [
  [-0.04, 0.13, 0.095],
  [0.03, 0.154, 0.116],
  [0.13, 0.168, 0.128, 0.004],
  [0.26, 0.186, 0.132, 0.006],
  [0.35, 0.185, 0.108],
  [0.395, 0.095, 0.078],
  [0.42, 0.074, 0.072],
  [0.4, 0, 0],
];

function chest(isOpen: boolean): Design {
  const cloth = pigment('shirt', rising(0, 0.36, 0.36, 0.62));
  return (mesh) => {
    loft(mesh, CHEST, 10, (band, column) => {
      const showsLinen = band >= 5 || (column === 9 && band >= (isOpen ? 3 : 4));
      return showsLinen ? pigment('linen') : cloth;
    });
    for (const z of isOpen ? [0.08, 0.15, 0.22] : [0.24, 0.3]) {
      const button = mesh.at([0, z < 0.1 ? 0.119 : z > 0.27 ? 0.121 : 0.129, z]);
      lump(button, { radii: [0.013, 0.008, 0.013], sides: 4, bands: 2 }, pigment('brass', 0.7));
    }
  };
}

function sleeve(cloth: Pigment): Design {
  return limb(
    [
      [-UPPER_ARM_M - 0.04, 0],
      [-UPPER_ARM_M, 0.05],
      [-0.17, 0.056],
      [-0.165, 0.066],
      [-0.02, 0.072],
      [0.04, 0.05],
      [0.058, 0],
    ],
    ...[0.45, 0.42].map((tone) => pigment('linen', tone)),
    pigment(cloth, rising(-0.18, 0.05, 0.4, 0.62)),
  );
}

const forearm = limb(
  [
    [-FOREARM_M, 0],
    [-FOREARM_M, 0.04],
    [-0.15, 0.047],
    [-0.145, 0.054],
    [-0.03, 0.053],
    [0.03, 0],
  ],
  ...[0.3, 0.65].map((tone) => pigment('leather', tone)),
  pigment('linen', 0.47),
);

const hand: Design = (mesh) => {
  lump(
    mesh.at([0, 0, -0.05]),
    { radii: [0.034, 0.047, 0.066], sides: 6, bands: 4 },
    pigment('skin'),
  );
  lump(
    mesh.at([0, 0.042, -0.042], turned(35)),
    { radii: [0.017, 0.017, 0.036], sides: 4, bands: 3 },
    pigment('skin'),
  );
};

const shin = limb(
  [
    [-SHIN_M - 0.02, 0.054],
    [-0.3, 0.052],
    [-0.18, 0.066],
    [-0.175, 0.078],
    [-0.1, 0.082],
    [-0.1, 0.058],
    [0, 0.062],
    [0.04, 0],
  ],
  ...[0.38, 0.45, 0.2, 0.68, 0.3].map((tone) => pigment('footwear', tone)),
  pigment('trousers', 0.48),
);

function shoe(slices: readonly Slice[]): Design {
  return (mesh) =>
    banded(mesh, slices, 8, [
      pigment('leather', 0.2),
      pigment('leather', 0.3),
      pigment('footwear', 0.48),
    ]);
}

const SOLE_M = -ANKLE_HEIGHT_M;
const foot = shoe([
  [SOLE_M, 0, 0, 0.03],
  [SOLE_M, 0.06, 0.105, 0.03],
  [SOLE_M + 0.02, 0.06, 0.105, 0.03],
  [-0.02, 0.056, 0.09, 0.022],
  [0.03, 0.048, 0.052],
]);
const toe = shoe([
  [-0.035, 0, 0, 0.02],
  [-0.035, 0.06, 0.078, 0.02],
  [-0.015, 0.06, 0.078, 0.02],
  [0.025, 0.048, 0.062, 0.015],
  [0.044, 0, 0],
]);

const jerkin: Design = (mesh) => {
  const padded = CHEST.map(([z, x, y, ahead = 0]): Slice => [z, x * 1.07, y * 1.12, ahead]);
  const hide = pigment('armour', rising(0, 0.36, 0.3, 0.58));
  loft(mesh, padded, 10, (band, column) =>
    band >= 5 || column === 9 ? pigment('leather', 0.6) : hide,
  );
  for (const [z, halfWidth, halfDepth] of padded.slice(2, 5)) {
    for (const [x, y] of oval([z, halfWidth, halfDepth], 10))
      lump(
        mesh.at([x, y, z]),
        { radii: [0.015, 0.015, 0.015], sides: 4, bands: 2 },
        pigment('brass', 0.7),
      );
  }
};

const pauldron: Design = (mesh) => {
  sleeve('armour')(mesh);
  limb(
    [
      [-0.09, 0.07],
      [-0.09, 0.1],
      [-0.065, 0.1],
      [0.03, 0.082],
      [0.082, 0],
    ],
    pigment('leather'),
    pigment('brass'),
    pigment('steel'),
  )(mesh);
};

export type Outfit = Partial<Record<Part, Design>>;

function sleeved(top: Design, arm: Design) {
  return { chest: top, leftUpperArm: arm, rightUpperArm: arm };
}

/** The parts that each garment replaces. */
export const OUTFITS = {
  tunic: sleeved(chest(false), sleeve('shirt')),
  waistcoat: sleeved(chest(true), sleeve('linen')),
  jerkin: sleeved(jerkin, pauldron),
  breeches: { hips: tunicHips, leftThigh: breechesThigh, rightThigh: breechesThigh },
  skirt: { hips: skirtHips, leftThigh: skirtThigh, rightThigh: skirtThigh },
  boots: {
    leftShin: shin,
    leftFoot: foot,
    leftToe: toe,
    rightShin: shin,
    rightFoot: foot,
    rightToe: toe,
  },
} satisfies Record<string, Outfit>;

export const ARMS = {
  leftForearm: forearm,
  rightForearm: forearm,
  leftHand: hand,
  rightHand: hand,
};
