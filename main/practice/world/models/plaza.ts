// The town's paving, its fountain and its market.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { COBBLES, MASONRY, PLANKS, RED_COBBLES, SPRAY } from '../art/building.ts';
import { rising, type Paint } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { lathe, lump } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, circle, cuboid, leaf, prism } from '../mesh/shapes.ts';
import { itemAt } from '../random.ts';
import { SOUND_SCRIPTS } from '../sound/ids.ts';

// Paving has no collision, so it lies just high enough to show and low enough to stand in.
const STREET_M = 0.02;
const PLAZA_M = 0.035;

export const STREET_LENGTH_M = 12;
const STREET_WIDTH_M = 8.4;

function strip(mesh: Mesh, x: number, widthM: number, paint: Paint): void {
  mesh.polygon(itemAt(cuboid([x, 0, 0], [widthM, STREET_LENGTH_M, STREET_M]), 4), paint);
}

/** A length of street that runs along y. */
export const STREET: Design = (mesh) => {
  const gutterM = 0.9;
  strip(mesh, 0, STREET_WIDTH_M - 2 * gutterM, COBBLES);
  for (const side of [-1, 1]) {
    strip(mesh, (side * (STREET_WIDTH_M - gutterM)) / 2, gutterM, RED_COBBLES);
    box(
      mesh,
      [side * (STREET_WIDTH_M / 2 + 0.1), 0, 0],
      [0.24, STREET_LENGTH_M, 0.03],
      plain('stone', 0.55),
    );
  }
};

export const PLAZA: Design = (mesh) => {
  const sides = 32;
  const rings = [
    [0, 5, RED_COBBLES],
    [5, 5.3, plain('stone', 0.62)],
    [5.3, 11, COBBLES],
    [11, 12, RED_COBBLES],
    [12, 18.6, COBBLES],
    [18.6, 19.6, RED_COBBLES],
  ] as const;
  for (const [innerM, outerM, paint] of rings) {
    const [inner, outer] = [circle(innerM, PLAZA_M, sides), circle(outerM, PLAZA_M, sides)];
    for (let n = 0; n < sides; n++) {
      mesh.polygon(
        [itemAt(inner, n), itemAt(outer, n), itemAt(outer, n + 1), itemAt(inner, n + 1)],
        paint,
      );
    }
  }
};

const cascades: Design = (mesh) => {
  lathe(
    mesh,
    [
      [1.85, 0.56],
      [1.75, 1.5],
      [1.6, 2.1],
      [1.45, 2.25],
    ],
    12,
    SPRAY,
    1,
  );
  lathe(
    mesh,
    [
      [0.95, 2.2],
      [0.86, 2.9],
      [0.72, 3.34],
    ],
    12,
    SPRAY,
    1,
  );
  mesh.flow([0, -0.7]);
};

export const FOUNTAIN: Design = (mesh) => {
  const stone = plain('stone', ({ normal }) => 0.58 + normal[2] * 0.14);
  const water = plain('water', ({ point }) => 0.8 - Math.hypot(point[0], point[1]) * 0.13);
  lathe(
    mesh,
    [
      [3.2, 0],
      [3.2, 0.55],
    ],
    8,
    MASONRY,
  );
  lathe(
    mesh,
    [
      [3.2, 0.55],
      [3.38, 0.58],
      [3.38, 0.76],
      [2.85, 0.76],
      [2.85, 0.5],
    ],
    8,
    stone,
  );
  lathe(
    mesh,
    [
      [2.85, 0.56],
      [0, 0.56],
    ],
    8,
    water,
  );
  const stem = [
    [0.75, 0.5],
    [0.4, 0.9],
    [0.3, 1.5],
    [0.7, 1.75],
    [1.45, 2.05],
    [1.5, 2.22],
    [1.3, 2.22],
    [0.24, 2.18],
    [0.17, 2.9],
    [0.7, 3.2],
    [0.72, 3.32],
    [0.12, 3.3],
    [0.08, 3.7],
  ] as const;
  lathe(mesh, stem, 12, (band) => (band === 6 || band === 10 ? water : stone), 0.5);
  lump(
    mesh.at([0, 0, 3.9]),
    { radii: [0.26, 0.26, 0.28], sides: 8, bands: 5 },
    plain('gold', rising(3.6, 4.2, 0.4, 0.95)),
  );
  mesh.part(cascades);
  mesh.at([0, 0, 2.7]).light(0xa0e0ff, 8);
  mesh.sound(SOUND_SCRIPTS.fountain);
  for (const emitter of [EMITTERS.fountainJet, EMITTERS.fountainSpray])
    mesh.at([0, 0, 4.15]).emit(emitter);
  lathe(
    mesh,
    [
      [2.1, 0.58],
      [1.7, 0.6],
    ],
    12,
    plain('water', 1),
  );
  mesh.solid(prism(circle(3.38, -0.3, 8), [0, 0, 1.06]));
  mesh.solid(prism(circle(1.4, 0.7, 6), [0, 0, 2.6]));
};

/** A counter under a striped awning, open to the north. */
export function stall(stripe: Swatch, wares: readonly Swatch[]): Design {
  return (mesh) => {
    box(mesh, [0, 0.45, 0], [3, 0.9, 0.85], PLANKS);
    for (const [x, y] of [
      [-1.5, 0.9],
      [1.5, 0.9],
      [-1.5, -0.9],
      [1.5, -0.9],
    ] as const) {
      beam(mesh, [x, y, 0], [x, y, 2.4], 0.1, plain('timber'));
    }
    const stripes = 9;
    for (let n = 0; n < stripes; n++) {
      const at = (share: number, y: number, z: number): Vec3 => [
        ((n + share) / stripes - 0.5) * 3.5,
        y,
        z,
      ];
      const cloth = plain(n % 2 ? 'white' : stripe, 0.55);
      for (const y of [1.3, -1.3]) {
        leaf(mesh, [at(0, y, 2.25), at(1, y, 2.25), at(1, 0, 3.05), at(0, 0, 3.05)], cloth);
        leaf(
          mesh,
          [
            at(0, y, 2.25),
            at(0, y, 2.08),
            at(0.3, y, 1.96),
            at(0.7, y, 1.96),
            at(1, y, 2.08),
            at(1, y, 2.25),
          ],
          cloth,
        );
      }
    }
    wares.forEach((ware, n) => {
      const tray = mesh.at([(n - 1) * 0.95, 0.5, 0.85]);
      box(tray, [0, 0, 0], [0.8, 0.62, 0.12], plain('wood', 0.3));
      for (const at of [
        [-0.23, 0.13, 0.19],
        [0, 0.14, 0.19],
        [0.23, 0.12, 0.19],
        [-0.13, -0.1, 0.21],
        [0.13, -0.1, 0.22],
        [0, 0.02, 0.36],
      ] as const) {
        lump(
          tray.at(at),
          { radii: [0.125, 0.125, 0.12], sides: 5, bands: 3 },
          plain(ware, rising(0.95, 1.3, 0.4, 0.75)),
        );
      }
    });
    mesh.solid(cuboid([0, 0, -0.3], [3.1, 1.9, 2.7]));
  };
}

export const STALLS = {
  fruit: stall('red', ['red', 'lime', 'violet']),
  bread: stall('gold', ['straw', 'wood', 'amber']),
  greens: stall('teal', ['leaf', 'amber', 'lime']),
  wool: stall('blue', ['blossom', 'white', 'blue']),
};
