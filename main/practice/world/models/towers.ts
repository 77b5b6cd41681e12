import type { Vec3 } from '../../../../shared/space/frame.ts';
import { CLOCK_FACE, DOORS, LAMPLIGHT, MASONRY, PLASTER, ROOFING } from '../art/building.ts';
import { BEAM } from '../art/magic.ts';
import { rising } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { lathe } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { spinning } from '../mesh/parts.ts';
import { arch, beam, box, circle, cuboid, leaf, oblong, panel, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';
import { itemAt } from '../random.ts';
import { archedWindow, doorway, strut, TIMBER } from './facade.ts';
import { spire } from './roof.ts';

const STONE = plain('stone', 0.62);

export const CLOCK_TOWER: Design = (mesh) => {
  const [shaftM, belfryM] = [11.5, 3.2];
  box(mesh, [0, 0, -1], [5.4, 5.4, shaftM + 1], MASONRY);
  for (const z of [4.2, 7.4]) box(mesh, [0, 0, z], [5.7, 5.7, 0.25], STONE);
  for (const z of [shaftM, shaftM + belfryM - 0.3]) box(mesh, [0, 0, z], [6.2, 6.2, 0.32], TIMBER);
  for (const heading of [0, 90, 180, 270]) {
    const side = mesh.at([0, 0, 0], heading);
    const wall = side.at([0, 2.7, 0]);
    box(side, [2.6, 2.6, -1], [1, 1, 4.6], MASONRY);
    lathe(
      side.at([2.6, 2.6, 3.6]),
      [
        [0.8, 0],
        [0, 0.7],
      ],
      4,
      STONE,
    );
    if (heading === 0) doorway(wall, DOORS.red, 2, 3.3);
    archedWindow(wall, 5.1, 0.8, 1.6);
    panel(
      wall,
      circle(1.55, 0, 16).map(([x, z]) => [x, z + 9.55]),
      0.1,
      CLOCK_FACE,
    );
    const belfry = side.at([0, 3, shaftM]);
    beam(belfry, [2.92, -0.08, 0], [2.92, -0.08, belfryM], 0.32, TIMBER);
    for (const x of [-2, 0, 2]) {
      panel(belfry, oblong(x, 0, 2, belfryM), 0, PLASTER.cream);
      panel(belfry, arch(x, 0.9, 0.95, 1.7), 0.05, plain('iron', 0.35));
      if (x < 2) strut(belfry, [x + 1, 0], [x + 1, belfryM]);
    }
  }
  spire(mesh.at([0, 0, shaftM + belfryM]), 4.1, 7, 4, ROOFING.copper);
  mesh.solid(cuboid([0, 0, -1], [6.2, 6.2, shaftM + belfryM + 1]));
};

/** The flat side of a many-sided wall, `radiusM` from its axis to its corners. */
function sideOf(mesh: Mesh, headingDeg: number, radiusM: number, sides: number): Mesh {
  return mesh.at([0, 0, 0], headingDeg).at([0, radiusM * Math.cos(Math.PI / sides), 0]);
}

/** Two shafts of light, each of two crossed sheets. */
const beams: Design = (mesh) => {
  const sheet = [
    { point: [-0.5, 1.6, 0], along: [0, 0] },
    { point: [0.5, 1.6, 0], along: [1, 0] },
    { point: [3.5, 40, 0], along: [1, 1] },
    { point: [-3.5, 40, 0], along: [0, 1] },
  ] as const;
  for (const headingDeg of [0, 180]) {
    for (const rollDeg of [45, 135])
      mesh.at([0, 0, 0], headingDeg).at([0, 0, 0], turned(0, rollDeg)).face(sheet, BEAM, 'alike');
  }
};

export const LIGHTHOUSE: Design = (mesh) => {
  const [sides, footM, galleryM] = [12, 3.4, 22];
  const radiusAt = (z: number) => 3.9 - ((z - footM) / (galleryM - footM)) * 1.5;
  lathe(
    mesh,
    [
      [4.5, -1],
      [4.5, footM],
      [3.8, footM + 0.3],
    ],
    sides,
    MASONRY,
  );
  const bands = [0, 1, 2, 3, 4, 5].map((n) => footM + (n * (galleryM - footM)) / 5);
  lathe(
    mesh,
    bands.map((z) => [radiusAt(z), z]),
    sides,
    (band) => plain(band % 2 ? 'red' : 'white'),
    0.8,
  );
  doorway(sideOf(mesh, 0, 4.5, sides), DOORS.blue);
  for (const z of [5, 12.4, 19.4]) {
    for (const heading of [0, 120, 240])
      archedWindow(sideOf(mesh, heading, radiusAt(z), sides), z, 0.7, 1.3);
  }
  const gallery = mesh.at([0, 0, galleryM]);
  const iron = plain('iron');
  lathe(
    gallery,
    [
      [2.4, -0.8],
      [3.5, 0],
      [3.5, 0.25],
      [1.7, 0.25],
      [1.7, 1],
    ],
    sides,
    STONE,
  );
  lathe(
    gallery,
    [
      [1.65, 1],
      [1.65, 3.4],
    ],
    sides,
    LAMPLIGHT,
  );
  const rail = circle(3.35, 1.3, sides);
  rail.forEach(([x, y, z], n) => {
    beam(gallery, [x, y, z], itemAt(rail, n + 1), 0.08, iron);
    beam(gallery, [x, y, 0], [x, y, z], 0.07, iron);
    beam(gallery, [x / 2, y / 2, 1], [x / 2, y / 2, 3.4], 0.1, iron);
  });
  gallery.at([0, 0, 2.2]).part(beams, spinning(10, [0, 0, 1]));
  spire(gallery.at([0, 0, 3.4]), 1.9, 3, sides, ROOFING.clay);
  mesh.solid(prism(circle(4.5, -1, sides), [0, 0, footM + 1]));
  mesh.solid(prism(circle(3.2, footM, 6), [0, 0, galleryM - footM]));
};

const HUB: Vec3 = [0, 4.5, 13.6];

const mill: Design = (mesh) => {
  lathe(
    mesh,
    [
      [4.4, -1],
      [4.4, 3],
      [3.9, 3.3],
    ],
    8,
    MASONRY,
  );
  lathe(
    mesh,
    [
      [4, 3],
      [2.7, 13],
    ],
    8,
    plain('white', rising(3, 13, 0.58, 0.4)),
  );
  circle(4, 3, 8).forEach((foot, n) =>
    beam(mesh, foot, itemAt(circle(2.7, 13, 8), n), 0.28, TIMBER),
  );
  lathe(
    mesh,
    [
      [3.45, 7.8],
      [3.42, 8.1],
    ],
    8,
    TIMBER,
  );
  doorway(sideOf(mesh, 0, 4.4, 8), DOORS.red);
  for (const heading of [0, 90, 180, 270])
    archedWindow(sideOf(mesh, heading, 3.78, 8), 5, 0.8, 1.3);
  spire(mesh.at([0, 0, 13]), 2.9, 4.6, 8, ROOFING.clay);
  beam(mesh, [0, 0, HUB[2]], HUB, 0.55, TIMBER);
  mesh.solid(prism(circle(4.4, -1, 8), [0, 0, 4]));
  mesh.solid(prism(circle(3.4, 3, 8), [0, 0, 10]));
};

const sails: Design = (mesh) => {
  lathe(
    mesh.at([0, 0, 0], turned(-90)),
    [
      [0.6, -0.3],
      [0.6, 0.2],
      [0, 0.6],
    ],
    8,
    plain('red'),
    0.5,
  );
  for (const angle of [30, 120, 210, 300]) {
    const sail = mesh.at([0, 0, 0], turned(0, angle));
    beam(sail, [0, 0, 0], [0, 0, 10], 0.26, TIMBER);
    beam(sail, [2.1, 0, 2.2], [2.1, 0, 9.8], 0.1, TIMBER);
    for (let z = 2.2; z < 10; z += 1.52) beam(sail, [-0.4, 0, z], [2.1, 0, z], 0.1, TIMBER);
    leaf(
      sail,
      [
        [0, -0.03, 2.2],
        [2.1, -0.03, 2.2],
        [2.1, -0.03, 9.8],
        [0, -0.03, 9.8],
      ],
      plain('white', 0.62),
    );
  }
};

export const WINDMILL: Design = (mesh) => {
  mill(mesh);
  mesh.at(HUB).part(sails, spinning(12, [0, 1, 0]));
};
