// Things to carry. Each rests on its origin, with its best side ahead.

import { ZERO } from '../../../../shared/space/frame.ts';
import { GLOW } from '../art/indoors.ts';
import { rising, type Paint } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import type { GOODS_SETUPS } from '../goods.ts';
import { lathe } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { box, circle } from '../mesh/shapes.ts';
import { ball, BOTH_SIDES, hoop, rod, slab, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';
import { shard } from './relics.ts';

const GOLD = plain('gold', 0.6);
const CORK = plain('wood', 0.6);

/** For a thing that is designed upright, and lies on its back. */
const lying = (mesh: Mesh, heightM: number) => mesh.at([0, 0, heightM], turned(90));

function coin(mesh: Mesh): void {
  const faces = (band: number) => plain('gold', [0.3, 0.3, 0.85, 0.3, 0.6][band]);
  spun(mesh, [0, 0.05, 0.05, 0.04, 0.038, 0], [0, 0, 0.016, 0.016, 0.011, 0.012], faces);
}

function flask(liquid: Swatch): Design {
  const bands = (band: number) =>
    band < 3 ? plain(liquid, rising(0, 0.12, 0.3, 0.7)) : plain('steel', 0.8);
  return (mesh) => {
    spun(
      mesh,
      [0, 0.05, 0.08, 0.07, 0.026, 0.024, 0.034],
      [0, 0, 0.06, 0.11, 0.15, 0.19, 0.2],
      bands,
    );
    spun(mesh, [0.02, 0.026, 0], [0.19, 0.235, 0.235], CORK, 6);
    ball(mesh, [0.034, 0.06, 0.09], [0.011, 0.011, 0.017], GLOW.white, 5);
  };
}

function salvage(metal: Swatch): Design {
  return (mesh) => {
    const cloth = (band: number) => plain('stone', band < 3 ? rising(0, 0.15, 0.2, 0.5) : 0.7);
    spun(mesh, [0, 0.1, 0.125, 0.095, 0.12, 0.09], [0, 0, 0.06, 0.15, 0.17, 0.18], cloth);
    for (const [n, [x, y, z]] of [...circle(0.055, 0.19, 4), [0, 0, 0.24] as const].entries())
      box(
        mesh.at([x, y, z], turned(n * 30, 25, n * 50)),
        [0, 0, -0.03],
        [0.075, 0.07, 0.06],
        plain(metal, 0.6),
      );
  };
}

export function toadstoolCap(mesh: Mesh, radiusM: number, skin: Swatch = 'red'): void {
  const sized = (shares: number[]) => shares.map((share) => share * radiusM);
  const paints = (band: number) =>
    band === 0 ? plain('straw', 0.3) : plain(skin, 0.3 + band * 0.07);
  spun(mesh, sized([0, 0.92, 1, 0.86, 0.52, 0]), sized([0.12, 0, 0.1, 0.42, 0.7, 0.8]), paints, 12);
  const spot = (headingDeg: number, out: number, up: number, slopeDeg: number, size: number) => {
    const place = mesh.at(ZERO, headingDeg).at([0, out * radiusM, up * radiusM], turned(-slopeDeg));
    spun(place, sized([size, size * 0.7, 0]), sized([-0.03, 0.035, 0.05]), plain('white', 0.65), 6);
  };
  for (let n = 0; n < 6; n++) spot(n * 60 + 15, 0.87, 0.35, 62, n % 2 ? 0.12 : 0.16);
  for (let n = 0; n < 3; n++) spot(n * 120 - 15, 0.5, 0.69, 28, 0.18);
}

export function quill(mesh: Mesh, lengthM: number): void {
  const radii = [0.05, 0.085, 0.06, 0].map((share) => share * lengthM);
  const heights = [0, 0.3, 0.65, 1].map((share) => share * lengthM);
  const paints: Paint[] = [plain('pine', 0.5), plain('violet', 0.45), plain('blossom', 0.6)];
  spun(mesh, radii, heights, (band) => paints[band] ?? GOLD, 4);
}

export const GOODS: Record<keyof typeof GOODS_SETUPS, Design> = {
  coins(mesh) {
    for (let n = 0; n < 6; n++) coin(mesh.at([0.035 + (n % 2) * 0.006, -0.04, n * 0.017]));
    for (let n = 0; n < 3; n++) coin(mesh.at([-0.06 - (n % 2) * 0.006, -0.01, n * 0.017]));
    coin(mesh.at([0.015, 0.05, 0.04], turned(-55)));
  },
  pack(mesh) {
    ball(mesh, [0, 0, 0.13], [0.17, 0.1, 0.14], plain('wood', rising(0, 0.2, 0.25, 0.6)), 10);
    ball(mesh, [0, 0.02, 0.19], [0.165, 0.1, 0.09], plain('timber', 0.65), 10);
    hoop(mesh.at([0, 0, 0.22]), 0.125, 0.014, plain('timber', 0.5), 0.5);
    box(mesh, [0, 0.112, 0.08], [0.04, 0.016, 0.13], plain('red', 0.35));
    box(mesh, [0, 0.12, 0.12], [0.062, 0.02, 0.05], GOLD);
  },
  ring(mesh) {
    hoop(mesh.at([0, 0, 0.06]), 0.05, 0.012, GOLD);
    spun(mesh, [0.012, 0.03], [0.11, 0.128], GOLD, 6);
    lathe(
      mesh,
      [
        [0.024, 0.122],
        [0.036, 0.138],
        [0.02, 0.16],
        [0, 0.16],
      ],
      6,
      (_, side) => (side % 2 ? GLOW.azure : GLOW.sky),
    );
  },
  apple(mesh) {
    const radii = [0, 0.035, 0.066, 0.07, 0.045, 0];
    spun(
      mesh,
      radii,
      [0.01, 0, 0.04, 0.085, 0.118, 0.102],
      plain('red', rising(0, 0.11, 0.3, 0.7)),
    );
    rod(mesh, [0, 0, 0.1], [0.008, 0, 0.15], [0.006], plain('timber'));
    ball(mesh.at([-0.03, 0, 0.14], turned(0, 25)), ZERO, [0.032, 0.012, 0.015], plain('lime'), 6);
  },
  loaf(mesh) {
    ball(mesh, [0, 0, 0.06], [0.17, 0.09, 0.075], plain('amber', rising(0, 0.12, 0.25, 0.55)), 12);
    for (const x of [-0.075, 0, 0.075])
      ball(
        mesh.at([x, 0, 0.105 - Math.abs(x) * 0.11], 20),
        ZERO,
        [0.017, 0.064, 0.034],
        plain('straw', 0.9),
        6,
      );
  },
  healthPotion: flask('red'),
  manaPotion: flask('blue'),
  healingKit(mesh) {
    box(mesh, ZERO, [0.24, 0.1, 0.16], plain('white', 0.55));
    box(mesh, [0, 0, 0.135], [0.25, 0.11, 0.035], plain('wood', 0.45));
    hoop(mesh.at([0, 0, 0.17]), 0.045, 0.011, plain('timber'), 0.5);
    for (const side of BOTH_SIDES)
      ball(
        mesh.at([side * 0.03, 0.05, 0.075], turned(0, side * 40)),
        ZERO,
        [0.024, 0.01, 0.052],
        plain('leaf'),
        6,
      );
  },
  key(mesh) {
    const flat = lying(mesh, 0.015);
    hoop(flat.at([0, 0, -0.08]), 0.036, 0.013, GOLD);
    rod(flat, [0, 0, -0.05], [0, 0, 0.12], [0.012], GOLD);
    for (const z of [0.06, 0.1]) box(flat, [-0.026, 0, z], [0.045, 0.016, 0.02], GOLD);
    ball(flat, [0.028, 0.004, -0.055], 0.02, plain('leaf'), 5);
  },
  book(mesh) {
    for (const z of [0, 0.052]) box(mesh, [0, 0, z], [0.2, 0.26, 0.012], plain('teal', 0.4));
    box(mesh, [-0.004, 0, 0.012], [0.18, 0.24, 0.04], plain('white', 0.6));
    rod(mesh, [0.095, -0.13, 0.032], [0.095, 0.13, 0.032], [0.035], plain('teal', 0.25), 6);
    box(mesh.at([-0.015, 0, 0.06], 45), ZERO, [0.08, 0.08, 0.008], GOLD);
    box(mesh, [-0.04, 0.135, 0.02], [0.025, 0.06, 0.006], plain('red'));
  },
  scroll(mesh) {
    box(mesh, ZERO, [0.17, 0.2, 0.006], plain('white', 0.5));
    for (const y of [-0.1, 0.1]) {
      rod(mesh, [-0.09, y, 0.025], [0.09, y, 0.025], [0.026], plain('straw', 0.8), 7);
      rod(mesh, [-0.115, y, 0.025], [0.115, y, 0.025], [0.011], plain('timber'));
    }
    ball(mesh, [0, 0.02, 0.005], [0.036, 0.034, 0.008], plain('red'), 6);
    slab(lying(mesh, 0.008), [-0.03, 0.03, -0.012], [-0.005, -0.005, 0.06], 0.008, plain('red'));
  },
  salvageTool(mesh) {
    const flat = lying(mesh, 0.035);
    rod(flat, [0, 0, -0.16], [0, 0, 0.13], [0.019, 0.014], plain('wood', 0.55));
    box(flat, [0.02, 0, 0.05], [0.1, 0.06, 0.065], plain('steel', 0.4));
    slab(flat, [-0.03, -0.03, -0.11], [0.05, 0.115, 0.06], 0.05, plain('steel', 0.6));
  },
  copperSalvage: salvage('copper'),
  silverSalvage: salvage('steel'),
  amberSalvage: salvage('gold'),
  goblet(mesh) {
    const bands = (band: number) => plain('copper', [0.6, 0.35, 0.4, 0.6, 0.9][band] ?? 0.15);
    spun(
      mesh,
      [0.055, 0.014, 0.014, 0.055, 0.068, 0.06, 0],
      [0, 0.022, 0.08, 0.115, 0.19, 0.19, 0.12],
      bands,
    );
    ball(mesh, [0, 0.06, 0.15], 0.014, GLOW.mint, 5);
  },
  bell(mesh) {
    spun(
      mesh,
      [0, 0.08, 0.058, 0.048, 0.03, 0],
      [0.05, 0.025, 0.06, 0.12, 0.15, 0.155],
      plain('steel', 0.6),
    );
    hoop(mesh.at([0, 0, 0.17]), 0.024, 0.009, plain('red'));
    ball(mesh, [0.01, 0.03, 0.018], 0.02, plain('iron', 0.7), 6);
  },
  amber(mesh) {
    const facets = (band: number, side: number) => plain('amber', 0.3 + ((band + side) % 3) * 0.3);
    lathe(
      mesh,
      [
        [0, 0],
        [0.04, 0.018],
        [0.048, 0.055],
        [0, 0.145],
      ],
      7,
      facets,
    );
  },
  cap: (mesh) => toadstoolCap(mesh, 0.14),
  quill(mesh) {
    for (const deg of [-22, 0, 22])
      quill(lying(mesh, 0.025).at([0, 0, -0.14], turned(0, deg)), 0.3);
  },
  heartstone(mesh) {
    ball(mesh, [0, 0, 0.04], [0.11, 0.09, 0.055], plain('rock', 0.35), 6);
    shard(mesh.at([0, 0, 0.02]), 0.22, [GLOW.flame, GLOW.ember]);
    for (const side of BOTH_SIDES)
      shard(mesh.at([side * 0.03, 0.02, 0.03], turned(0, side * 35)), 0.14, [
        GLOW.flame,
        plain('red'),
      ]);
  },
};
