// What furnishes a room. A piece that belongs against a wall has its back on y = 0.

import { MASONRY, PLANKS } from '../art/building.ts';
import { BOOKS, CLOTH } from '../art/indoors.ts';
import type { Paint } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { arch, beam, box, circle, cuboid, oblong, panel } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import { TIMBER } from './facade.ts';
import { SOUND_SCRIPTS } from '../sound/ids.ts';
import { FIRELIGHT, flame } from './fire.ts';
import { barrel, lantern } from './props.ts';

const WOOD = plain('wood');
const IRON = plain('iron');

function candle(mesh: Mesh): void {
  lathe(
    mesh,
    [
      [0.035, 0],
      [0.03, 0.16],
      [0, 0.16],
    ],
    4,
    plain('white', 0.7),
    1,
  );
  flame(mesh.at([0, 0, 0.16]), 0.1);
}

function pot(mesh: Mesh, swatch: Swatch, heightM: number): void {
  const profile = [
    [0.28, 0],
    [0.4, 0.45],
    [0.16, 0.8],
    [0.22, 1],
    [0, 0.95],
  ] as const;
  lathe(
    mesh,
    profile.map(([radius, z]) => [radius * heightM, z * heightM]),
    5,
    plain(swatch),
    1,
  );
}

function supper(top: Mesh): void {
  candle(top);
  pot(top.at([0.2, 0.22, 0]), 'teal', 0.22);
  lathe(
    top.at([-0.25, -0.12, 0]),
    [
      [0.1, 0],
      [0.17, 0.03],
      [0, 0.02],
    ],
    7,
    plain('white'),
    1,
  );
  lump(
    top.at([-0.25, -0.12, 0.06]),
    { radii: [0.12, 0.08, 0.06], sides: 5, bands: 3 },
    plain('amber'),
  );
}

function pedestal(mesh: Mesh, radiusM: number, heightM: number): void {
  const profile = [
    [radiusM * 0.6, 0],
    [0.07, 0.12],
    [0.07, heightM - 0.07],
    [radiusM, heightM - 0.07],
    [radiusM, heightM],
    [0, heightM],
  ] as const;
  lathe(mesh, profile, 8, (band) => (band < 3 ? TIMBER : WOOD));
  mesh.post(radiusM, heightM);
}

export const ROUND_TABLE: Design = (mesh) => {
  pedestal(mesh, 0.6, 0.78);
  supper(mesh.at([0, 0, 0.78]));
  for (const heading of [60, 180, 300])
    pedestal(mesh.at([0, 0, 0], heading).at([0, 0.85, 0]), 0.21, 0.45);
};

/** With a bench along each side. */
export const LONG_TABLE: Design = (mesh) => {
  for (const [y, depthM, heightM] of [
    [0, 0.9, 0.78],
    [-0.75, 0.32, 0.44],
    [0.75, 0.32, 0.44],
  ] as const) {
    box(mesh, [0, y, heightM - 0.08], [2.4, depthM, 0.08], WOOD);
    for (const x of [-0.9, 0.9]) box(mesh, [x, y, 0], [0.1, depthM * 0.7, heightM - 0.08], TIMBER);
    mesh.solid(cuboid([0, y, 0], [2.4, depthM, heightM]));
  }
  supper(mesh.at([-0.6, 0, 0.78]));
  supper(mesh.at([0.65, 0, 0.78], 170));
};

/** A cloth that lies flat. */
function spread(mesh: Mesh, widthM: number, lengthM: number, cloth: Paint): void {
  panel(mesh.at([0, 0, 0], turned(90)), oblong(0, -lengthM / 2, widthM, lengthM), 0, cloth);
}

function rug(cloth: Paint): Design {
  return (mesh) => spread(mesh.at([0, 0, 0.02]), 2.2, 3.2, cloth);
}

export const RUGS = { red: rug(CLOTH.red), blue: rug(CLOTH.blue), green: rug(CLOTH.green) };

function bed(colour: keyof typeof CLOTH, edge: Swatch): Design {
  return (mesh) => {
    box(mesh, [0, 0.06, 0], [1.3, 0.08, 1.05], TIMBER);
    box(mesh, [0, 2.1, 0], [1.3, 0.08, 0.62], TIMBER);
    box(mesh, [0, 1.08, 0.15], [1.2, 1.96, 0.3], plain('white'));
    box(mesh, [0, 1.36, 0.22], [1.26, 1.4, 0.27], plain(edge, 0.4));
    spread(mesh.at([0, 1.36, 0.5]), 1.26, 1.4, CLOTH[colour]);
    lump(
      mesh.at([0, 0.38, 0.5]),
      { radii: [0.46, 0.24, 0.11], sides: 6, bands: 3 },
      plain('white', 0.7),
    );
    mesh.solid(cuboid([0, 1.08, 0], [1.3, 2.12, 0.5]));
  };
}

export const BEDSTEADS = {
  red: bed('red', 'red'),
  blue: bed('blue', 'blue'),
  green: bed('green', 'pine'),
};

export const CHEST: Design = (mesh) => {
  box(mesh, [0, 0.32, 0], [1, 0.56, 0.5], PLANKS);
  box(mesh, [0, 0.32, 0.5], [1.04, 0.6, 0.16], plain('wood', 0.35));
  for (const x of [-0.33, 0.33]) box(mesh, [x, 0.32, 0], [0.08, 0.63, 0.68], IRON);
  box(mesh, [0, 0.62, 0.4], [0.12, 0.04, 0.16], plain('gold', 0.7));
  mesh.solid(cuboid([0, 0.32, 0], [1.04, 0.6, 0.68]));
};

function shelves(stock: (shelf: Mesh, index: number) => void): Design {
  return (mesh) => {
    panel(mesh, oblong(0, 0, 1.7, 2.2), 0.04, plain('timber', 0.3));
    for (const x of [-0.85, 0.85]) box(mesh, [x, 0.22, 0], [0.08, 0.42, 2.2], TIMBER);
    for (let n = 0; n < 5; n++)
      box(mesh, [0, 0.22, 0.08 + n * 0.52], [1.82, 0.44, 0.06], plain('wood', 0.4));
    for (let n = 0; n < 4; n++) stock(mesh.at([0, 0.26, 0.14 + n * 0.52]), n);
    mesh.solid(cuboid([0, 0.23, 0], [1.8, 0.44, 2.2]));
  };
}

export const BOOKCASE = shelves((shelf, n) => {
  // Each shelf shows the same books, so every other one is drawn back to front.
  const books: Paint = { ...BOOKS, uv: ({ along: [u, v] }) => [n % 2 ? 1 - u : u, v] };
  panel(shelf, oblong(0, 0, 1.62, 0.46), 0.1, books);
});

const GLAZES: readonly Swatch[] = ['blue', 'white', 'amber', 'teal', 'red'];

export const DRESSER = shelves((shelf, n) => {
  for (const [place, x] of [-0.55, -0.15, 0.2, 0.58].entries()) {
    if ((place + n) % 4 < 3)
      pot(shelf.at([x, 0, 0]), itemAt(GLAZES, n * 3 + place), 0.24 + ((place + n) % 3) * 0.06);
  }
});

export const HEARTH: Design = (mesh) => {
  for (const x of [-0.8, 0.8]) box(mesh, [x, 0.32, 0], [0.4, 0.6, 1.15], MASONRY);
  box(mesh, [0, 0.36, 1.15], [2.2, 0.7, 0.16], TIMBER);
  box(mesh, [0, 0.24, 1.31], [1.6, 0.44, 1.48], MASONRY);
  box(mesh, [0, 0.45, 0], [2.2, 0.86, 0.06], plain('rock', 0.35));
  panel(mesh, oblong(0, 0, 1.2, 1.15), 0.05, plain('iron', 0.1));
  for (const way of [-1, 1])
    beam(
      mesh,
      [-0.4, 0.35 + way * 0.12, 0.13],
      [0.4, 0.35 - way * 0.1, 0.18],
      0.13,
      plain('bark', 0.3),
    );
  for (const [x, heightM] of [
    [-0.22, 0.42],
    [0, 0.68],
    [0.24, 0.48],
  ] as const)
    flame(mesh.at([x, 0.36, 0.14], x * 200), heightM);
  candle(mesh.at([-0.9, 0.56, 1.31]));
  pot(mesh.at([0.85, 0.56, 1.31]), 'blue', 0.3);
  mesh.at([0, 0.36, 0.25]).emit(EMITTERS.torch);
  mesh.sound(SOUND_SCRIPTS.fire);
  mesh.at([0, 0.9, 0.7]).light(FIRELIGHT, 6);
  mesh.solid(cuboid([0, 0.34, 0], [2.1, 0.64, 2.4]));
};

export const COUNTER: Design = (mesh) => {
  box(mesh, [0, 0, 0], [3, 0.55, 1], PLANKS);
  box(mesh, [0, 0, 1], [3.2, 0.75, 0.08], TIMBER);
  supper(mesh.at([-0.9, 0, 1.08]));
  for (const x of [0.3, 0.6, 1.1]) pot(mesh.at([x, (x * 7) % 0.2, 1.08]), 'rock', 0.2);
  mesh.solid(cuboid([0, 0, 0], [3.2, 0.7, 1.08]));
};

/** Three casks on their sides. */
export const CASKS: Design = (mesh) => {
  for (const [x, z] of [
    [-0.44, 0.43],
    [0.44, 0.43],
    [0, 1.15],
  ] as const) {
    barrel(mesh.at([x, 0.04, z], turned(-90)));
    box(mesh, [x, 1.02, z - 0.2], [0.06, 0.14, 0.1], plain('gold'));
  }
  mesh.solid(cuboid([0, 0.52, 0], [1.74, 1, 1.55]));
};

export const SACKS: Design = (mesh) => {
  for (const [x, y, heightM] of [
    [-0.3, 0, 0.85],
    [0.32, -0.05, 0.75],
    [0.05, 0.4, 0.62],
  ] as const)
    pot(mesh.at([x, y, 0], x * 90), 'straw', heightM);
  mesh.post(0.6, 0.8);
};

/** Hangs from its origin. */
export const CHANDELIER: Design = (mesh) => {
  const ring = circle(0.55, -0.45, 6);
  for (const [n, point] of ring.entries()) {
    beam(mesh, point, itemAt(ring, n + 1), 0.06, IRON);
    candle(mesh.at(point));
    if (n % 2) beam(mesh, point, [0, 0, 0], 0.02, IRON);
  }
  mesh.at([0, 0, -0.5]).light(FIRELIGHT, 7);
};

export const SCONCE: Design = (mesh) => {
  panel(mesh, arch(0, -0.45, 0.22, 0.6), 0.02, IRON);
  beam(mesh, [0, 0, -0.35], [0, 0.3, -0.06], 0.05, IRON);
  lantern(mesh.at([0, 0.32, 0]));
  mesh.at([0, 0.7, 0.2]).light(FIRELIGHT, 7);
};

function banner(cloth: Paint): Design {
  return (mesh) => {
    beam(mesh, [-0.75, 0.1, 0], [0.75, 0.1, 0], 0.07, plain('gold'));
    panel(mesh, oblong(0, -2.1, 1.2, 2.1), 0.1, cloth);
    panel(
      mesh,
      [
        [-0.6, -2.1],
        [0.6, -2.1],
        [0, -2.5],
      ],
      0.1,
      plain('gold', 0.55),
    );
  };
}

/** Each hangs from its origin. */
export const BANNERS = { red: banner(CLOTH.red), blue: banner(CLOTH.blue) };
