// Thousands of trees are in view at once, so each keeps to 80 to 210 triangles, and 4 when distant.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { foliage, type Leaves } from '../art/foliage.ts';
import { rising } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { likeness } from '../mesh/cards.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { randomFrom } from '../random.ts';

/** Trunks start this far down, so that they don't float on a slope. */
const ROOT_DEPTH_M = 0.8;

function trunk(mesh: Mesh, radiusM: number, heightM: number, bark: Swatch): void {
  const profile = [
    [radiusM * 1.9, -ROOT_DEPTH_M],
    [radiusM, radiusM * 2],
    [radiusM * 0.6, heightM],
  ] as const;
  lathe(mesh, profile, 5, plain(bark, rising(0, heightM, 0.6, 0.25)), 0.7);
  mesh.post(radiusM * 1.15, heightM);
}

type Clump = readonly [x: number, y: number, z: number, radius: number];

interface Broadleaf {
  readonly leaves: Leaves;
  readonly bark?: Swatch;
  readonly trunkRadiusM: number;
  /** How much taller than wide each clump is. */
  readonly stretch: number;
  /** The first sits on the trunk, and the rest on boughs. */
  readonly clumps: readonly [Clump, ...Clump[]];
}

const COARSE_FROM_M = 130;
const LIKENESS_FROM_M = 260;

/** From far off, a tree is a picture of itself. It may be a coarser tree before that. */
export function withLikeness(tree: Design, coarse?: Design): Design {
  return (mesh) => {
    tree(mesh);
    if (coarse) mesh.beyond(COARSE_FROM_M, coarse);
    mesh.beyond(LIKENESS_FROM_M, likeness(tree));
  };
}

export function broadleaf(tree: Broadleaf): Design {
  return withLikeness(broadleafOf(tree, 0), broadleafOf(tree, 1));
}

/** `fewer` is how many sides and bands each clump goes without. */
function broadleafOf(tree: Broadleaf, fewer: number): Design {
  const { leaves, bark = 'bark', trunkRadiusM, stretch, clumps } = tree;
  return (mesh) => {
    const random = randomFrom(Math.round(trunkRadiusM * 100));
    const lowM = Math.min(...clumps.map(([, , z, radius]) => z - radius * stretch));
    const highM = Math.max(...clumps.map(([, , z, radius]) => z + radius * stretch));
    trunk(mesh, trunkRadiusM, clumps[0][2], bark);
    clumps.forEach(([x, y, z, radius], n) => {
      const radii: Vec3 = [radius, radius, radius * stretch];
      const sides = (radius > 3.5 ? 9 : n === 0 ? 7 : 6) - fewer;
      lump(
        mesh.at([x, y, z], turned(n * 9, n * -7, n * 50)),
        { radii, sides, bands: sides - 2, smoothness: 1, random },
        foliage(leaves, lowM, highM),
      );
      if (Math.hypot(x, y) > radius) {
        beam(mesh, [0, 0, lowM * 0.7], [x, y, z], trunkRadiusM * 0.6, plain(bark, 0.35));
      }
    });
  };
}

const pine: Design = (mesh) => {
  trunk(mesh, 0.3, 3, 'bark');
  for (const [n, radiusM] of [2.9, 2.3, 1.65, 1.05].entries()) {
    const skirtM = 1.9 + n * 2.1;
    const tipM = skirtM + 4.2 - n * 0.4;
    const tier = mesh.at([0, 0, 0], turned(n % 2 ? 1.5 : -1.5, 0, n * 25));
    const paint = plain('pine', rising(skirtM, tipM, 0.55 + n * 0.07, 0.1 + n * 0.2));
    lathe(
      tier,
      [
        [radiusM, skirtM],
        [0, tipM],
      ],
      7,
      paint,
      0.5,
    );
    lathe(
      tier,
      [
        [0, skirtM + 0.4],
        [radiusM, skirtM],
      ],
      7,
      plain('pine', 0.15),
    );
  }
};

export const TREES = {
  oak: broadleaf({
    leaves: 'green',
    trunkRadiusM: 0.5,
    stretch: 0.8,
    clumps: [
      [0, 0, 6.8, 3.3],
      [2.6, 0.6, 4.9, 2.3],
      [-1.9, 1.9, 5.2, 2.2],
      [-0.9, -2.4, 4.8, 2.1],
    ],
  }),
  elm: broadleaf({
    leaves: 'green',
    trunkRadiusM: 0.38,
    stretch: 1,
    clumps: [
      [0, 0, 7.2, 2.8],
      [1.6, 0.5, 5, 2.1],
      [-1.5, -0.6, 5.5, 2],
    ],
  }),
  maple: broadleaf({
    leaves: 'amber',
    trunkRadiusM: 0.34,
    stretch: 0.9,
    clumps: [
      [0, 0, 5.9, 2.6],
      [1.7, -0.7, 4.3, 1.8],
      [-1.5, 0.9, 4.5, 1.9],
    ],
  }),
  birch: broadleaf({
    leaves: 'lime',
    bark: 'white',
    trunkRadiusM: 0.2,
    stretch: 1.35,
    clumps: [
      [0, 0, 6.8, 1.9],
      [1, 0.5, 4.8, 1.3],
    ],
  }),
  cherry: broadleaf({
    leaves: 'blossom',
    trunkRadiusM: 0.26,
    stretch: 0.75,
    clumps: [
      [0, 0, 4.5, 2],
      [1.7, 0.3, 3.5, 1.45],
      [-1.1, 1.3, 3.7, 1.4],
      [-0.7, -1.5, 3.4, 1.35],
    ],
  }),
  poplar: broadleaf({
    leaves: 'lime',
    trunkRadiusM: 0.27,
    stretch: 2.9,
    clumps: [[0, 0, 6.3, 1.6]],
  }),
  pine: withLikeness(pine),
};
