// A humped stone bridge of three arches. It runs along y, and its origin is on the ravine's bed.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import { CELL_SIZE_M } from '../../../../shared/space/position.ts';
import { COBBLES, MASONRY } from '../art/building.ts';
import type { Uv } from '../art/canvas.ts';
import { GROUND } from '../art/ground.ts';
import { tiled } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { RAVINE } from '../island/geography.ts';
import { planeOf } from '../mesh/clipping.ts';
import type { Design, Mesh, Solid } from '../mesh/mesh.ts';
import { beam, box, cuboid, draw, prism } from '../mesh/shapes.ts';
import { itemAt } from '../random.ts';
import { TOWN_HEIGHT_M } from '../site.ts';
import { litLantern } from './props.ts';

const HALF_SPAN_M = CELL_SIZE_M;
const BANK_M = TOWN_HEIGHT_M - RAVINE.bedM;
const HALF_WIDTH_M = 3;
const PARAPET = { widthM: 0.5, heightM: 0.95 };
const DRESSED = plain('stone', 0.65);

/** In y and z. */
const DECK: readonly Uv[] = [-1, -0.6, -0.2, 0.2, 0.6, 1].map((share) => [
  share * HALF_SPAN_M,
  BANK_M + 2 * (1 - share ** 2),
]);

function archOver(middleM: number, radiusM: number): Uv[] {
  return [0, 1, 2, 3, 4, 5, 6].map((n) => {
    const angle = (n / 6) * Math.PI;
    return [middleM - Math.cos(angle) * radiusM, BANK_M - 0.2 - (1 - Math.sin(angle)) * radiusM];
  });
}

const ARCHES = [archOver(-11.5, 3.5), archOver(0, 6), archOver(11.5, 3.5)];

function across(outline: readonly Uv[], fromM: number, widthM: number): Solid {
  return prism(
    outline.map(([y, z]): Vec3 => [fromM, y, z]),
    [widthM, 0, 0],
  );
}

/** Piers reach below the ground between the arches, and wedges fill the space over each arch. */
function supports(): Uv[][] {
  const springs = [
    -HALF_SPAN_M,
    ...ARCHES.flatMap((arch) => [itemAt(arch, 0)[0], itemAt(arch, -1)[0]]),
    HALF_SPAN_M,
  ];
  const upTo = (from: Uv, to: Uv): Uv[] => [from, to, [to[0], BANK_M], [from[0], BANK_M]];
  return [
    ...[0, 2, 4, 6].map((n) => upTo([itemAt(springs, n), 0], [itemAt(springs, n + 1), 0])),
    ...ARCHES.flatMap((arch) => arch.slice(1).map((to, n) => upTo(itemAt(arch, n), to))),
  ];
}

function parapet(mesh: Mesh, side: number): void {
  const x = side * (HALF_WIDTH_M + PARAPET.widthM / 2);
  const top = DECK.map(([y, z]): Uv => [y, z + PARAPET.heightM]);
  const wall = across(
    [...top, [HALF_SPAN_M, BANK_M - 0.1], [-HALF_SPAN_M, BANK_M - 0.1]],
    x - PARAPET.widthM / 2,
    PARAPET.widthM,
  );
  draw(mesh, wall, MASONRY);
  mesh.solid(wall);
  const trace = (line: readonly Uv[], atM: number, widthM: number) =>
    line
      .slice(1)
      .forEach((to, n) => beam(mesh, [atM, ...itemAt(line, n)], [atM, ...to], widthM, DRESSED));
  trace(
    top.map(([y, z]) => [y, z - 0.2]),
    x,
    0.6,
  );
  for (const arch of ARCHES) trace(arch, x + side * 0.05, 0.55);
  for (const [y, z] of top.filter((_, n) => n !== 1 && n !== 4)) {
    box(mesh, [x, y, z - 1.6], [0.8, 0.8, 2.1], DRESSED);
    litLantern(mesh.at([x, y, z + 0.6]));
  }
}

export const BRIDGE: Design = (mesh) => {
  const deck = across(DECK, -HALF_WIDTH_M, 2 * HALF_WIDTH_M);
  draw(
    mesh,
    deck.filter((side) => planeOf(side).normal[2] > 0.5),
    COBBLES,
  );
  mesh.solid(deck);
  for (const side of [-1, 1]) parapet(mesh, side);
  const outerM = HALF_WIDTH_M + PARAPET.widthM - 0.05;
  for (const outline of supports()) {
    const block = across(outline, -outerM, 2 * outerM);
    draw(
      mesh,
      block.filter((side) => planeOf(side).normal[2] < 0.5),
      MASONRY,
    );
    mesh.solid(block);
  }
};

const WATER = tiled({ ...GROUND.shallows, translucency: 0.25 }, 12);

/** Shallow water along the ravine's whole bed, which runs along x. The banks hide its edges. */
export const BROOK: Design = (mesh) => {
  mesh.polygon(itemAt(cuboid([0, 0, 0], [2 * RAVINE.reachM + 12, 12, 0.7]), 4), WATER);
  mesh.flow([-0.05, 0]);
};
