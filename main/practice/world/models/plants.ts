// The small things that grow or lie about.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { foliage, type Leaves } from '../art/foliage.ts';
import { FERN } from '../art/heraldry.ts';
import { rising } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { turned } from '../mesh/vectors.ts';
import { between, itemAt, randomFrom, type Random } from '../random.ts';

/** Past these distances, each is a pixel or two. */
const FLOWERS_END_M = 120;
const SHRUBS_END_M = 400;

function shrub(leaves: Leaves, radiusM: number): Design {
  return (mesh) => {
    const random = randomFrom(7);
    const paint = foliage(leaves, 0, radiusM * 1.3, radiusM * 3);
    for (const [x, size] of [
      [0, 1],
      [0.9, 0.68],
    ] as const) {
      const r = radiusM * size;
      const shape = {
        radii: [r, r, r * 0.85] as const,
        sides: 6,
        bands: 3,
        smoothness: 0.6,
        random,
      };
      lump(mesh.at([x * radiusM, x * 0.3, r * 0.45], x * 40), shape, paint);
    }
    mesh.beyond(SHRUBS_END_M);
  };
}

/** A blade that is lit as the ground is, whichever side is seen. */
function blade(mesh: Mesh, tip: Vec3, widthM: number, swatch: Swatch): void {
  const points: Vec3[] = [[-widthM / 2, 0, -0.15], [widthM / 2, 0, -0.15], tip];
  const drafts = points.map((point) => ({ point, normal: [0, 0, 1] as const }));
  const paint = plain(swatch, rising(0, tip[2], 0.3, 0.7));
  mesh.face(drafts, paint);
  mesh.face(drafts.toReversed(), paint);
}

export type Bloom = (mesh: Mesh, heightM: number) => void;

function cup(swatch: Swatch): Bloom {
  return (mesh, heightM) => {
    const head = mesh.at([0, 0, heightM], turned(18));
    lathe(
      head,
      [
        [0, -0.07],
        [0.11, 0],
        [0, 0.04],
      ],
      4,
      plain(swatch, 0.65),
      1,
    );
  };
}

function spike(swatch: Swatch): Bloom {
  return (mesh, heightM) => {
    const paint = plain(swatch, rising(heightM - 0.1, heightM + 0.4, 0.45, 0.9));
    lathe(
      mesh,
      [
        [0, heightM - 0.16],
        [0.09, heightM - 0.05],
        [0, heightM + 0.42],
      ],
      3,
      paint,
      1,
    );
  };
}

export const BLOOMS = {
  poppy: cup('red'),
  daisy: cup('white'),
  buttercup: cup('gold'),
  lupin: spike('violet'),
};

export function flower(mesh: Mesh, bloom: Bloom, random: Random): void {
  const heightM = between(random, 0.3, 0.52);
  const turnedMesh = mesh.at([0, 0, 0], random() * 360);
  // One blade alone would vanish edge on, and leave its bloom in the air.
  for (const deg of [0, 90]) blade(turnedMesh.at([0, 0, 0], deg), [0, 0, heightM], 0.07, 'leaf');
  blade(turnedMesh.at([0, 0, 0], 80), [0.16, 0, heightM * 0.7], 0.12, 'leaf');
  bloom(turnedMesh, heightM);
}

function drift(...blooms: Bloom[]): Design {
  return (mesh) => {
    const random = randomFrom(blooms.length);
    for (const bloom of blooms) {
      flower(mesh.at([between(random, -1.1, 1.1), between(random, -1.1, 1.1), 0]), bloom, random);
    }
    mesh.beyond(FLOWERS_END_M);
  };
}

const { poppy, daisy, buttercup, lupin } = BLOOMS;

export const FLOWERS = {
  poppies: drift(poppy, poppy, poppy, poppy, poppy, poppy, buttercup),
  daisies: drift(daisy, daisy, buttercup, daisy, buttercup, daisy),
  lupins: drift(lupin, lupin, lupin, lupin, daisy),
};

/** A crown of arching fronds, `reachM` out from its middle. */
export function fern(mesh: Mesh, reachM: number): void {
  const spine = [
    [0, 0],
    [0.25, 0.55],
    [0.62, 0.8],
    [1, 0.68],
  ] as const;
  for (let n = 0; n < 9; n++) {
    const [out, up] = n % 2 ? [reachM, reachM * 0.7] : [reachM * 0.75, reachM * 1.15];
    const edge = (rib: number, u: number) => {
      const [y, z] = itemAt(spine, rib);
      const point: Vec3 = [(u - 0.5) * reachM * 0.45, y * out, z * up];
      return { point, normal: [0, 0, 1] as const, along: [u, 1 - rib / 3] as const };
    };
    for (const rib of [0, 1, 2]) {
      const drafts = [edge(rib, 0), edge(rib, 1), edge(rib + 1, 1), edge(rib + 1, 0)];
      for (const side of [drafts, drafts.toReversed()]) mesh.at([0, 0, 0], n * 40).face(side, FERN);
    }
  }
}

export const PLANTS = {
  fern: (mesh) => {
    fern(mesh, 1);
    mesh.beyond(FLOWERS_END_M);
  },
  bush: shrub('green', 1.1),
  gorse: shrub('gorse', 0.8),
  heather: shrub('heather', 0.7),
  reeds: (mesh) => {
    const random = randomFrom(3);
    for (let n = 0; n < 8; n++) {
      const root = mesh.at([between(random, -0.4, 0.4), between(random, -0.4, 0.4), 0], n * 47);
      blade(root, [0.3, 0.1, between(random, 0.6, 1.1)], 0.12, n % 2 ? 'lime' : 'straw');
    }
  },
} satisfies Record<string, Design>;

function rock(mesh: Mesh, radii: Vec3, random: Random): void {
  const paint = plain('rock', rising(-radii[2] * 0.3, radii[2] * 1.3, 0.3, 0.75));
  const shape = { radii, sides: 6, bands: 3, smoothness: 0.15, random };
  lump(mesh.at([0, 0, radii[2] * 0.3], turned(12, 8, random() * 360)), shape, paint);
}

export const ROCKS = {
  boulder: (mesh) => {
    rock(mesh, [1.7, 1.4, 1.3], randomFrom(1));
    mesh.post(1.3, 1.4);
  },
  stones: (mesh) => {
    const random = randomFrom(2);
    rock(mesh, [0.5, 0.4, 0.3], random);
    rock(mesh.at([0.8, 0.3, 0]), [0.3, 0.25, 0.2], random);
  },
} satisfies Record<string, Design>;

export const HAYSTACK: Design = (mesh) => {
  const profile = [
    [1.2, -0.4],
    [1.4, 0.8],
    [1.05, 1.7],
    [0.4, 2.3],
    [0, 2.7],
  ] as const;
  lathe(mesh, profile, 7, plain('straw', rising(0, 2.5, 0.25, 0.8)), 0.6);
  mesh.post(1.3, 2.2);
};
