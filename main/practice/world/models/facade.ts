// Walls and what hangs on them. Each is drawn facing north from the origin, on the plane y = 0.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import type { Uv } from '../art/canvas.ts';
import { LIT_WINDOW, MASONRY, WINDOW } from '../art/building.ts';
import type { Paint } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import { DOOR, FLOOR_M } from '../dwellings.ts';
import { without, type Outline } from '../mesh/clipping.ts';
import { lathe, loft } from '../mesh/curves.ts';
import type { Mesh } from '../mesh/mesh.ts';
import { arch, box, cuboid, draw, oblong, panel, prism } from '../mesh/shapes.ts';
import { turned } from '../mesh/vectors.ts';

export const TIMBER = plain('timber');
const TIMBER_WIDTH_M = 0.2;

export interface Trim {
  readonly plaster: Paint;
  readonly door: Paint;
  readonly shutters: Swatch;
  readonly flowers: Swatch;
}

/** A timber let into the wall. */
export function strut(wall: Mesh, [x, z]: Uv, [toX, toZ]: Uv): void {
  const share = TIMBER_WIDTH_M / 2 / Math.hypot(toX - x, toZ - z);
  const [dx, dz] = [(toZ - z) * share, (x - toX) * share];
  const outline: Uv[] = [
    [x + dx, z + dz],
    [toX + dx, toZ + dz],
    [toX - dx, toZ - dz],
    [x - dx, z - dz],
  ];
  panel(wall, outline, 0.03, TIMBER);
}

export function archedWindow(wall: Mesh, z: number, widthM: number, heightM: number): void {
  panel(wall, arch(0, z - 0.12, widthM + 0.3, heightM + 0.27), 0.04, plain('stone', 0.7));
  panel(wall, arch(0, z, widthM, heightM), 0.07, LIT_WINDOW);
}

export function doorway(wall: Mesh, door: Paint, widthM = 1.2, heightM = 2.25): void {
  panel(wall, arch(0, 0, widthM + 0.44, heightM + 0.22), 0.11, plain('stone', 0.7));
  panel(wall, arch(0, 0, widthM, heightM), 0.14, door);
  box(wall, [0, 0.3, 0], [widthM + 0.6, 0.7, 0.1], plain('stone'));
}

/** How far a house's collision, and so its doorway, stands out from its wall. */
export const PORCH_M = 0.1;

/** An outline in x and z, stood up at `y` and facing north. */
export function upright(outline: readonly Uv[], y: number): Outline {
  return outline.toReversed().map(([x, z]): Vec3 => [x, y, z]);
}

export function doorOutline(y: number): Outline {
  return upright(arch(0, FLOOR_M, DOOR.widthM, DOOR.heightM), y);
}

/** The frame and step of a doorway that can be walked through. */
function openDoorway(wall: Mesh): void {
  const surround = upright(arch(0, 0, DOOR.widthM + 0.5, DOOR.heightM + 0.36), PORCH_M);
  draw(wall, without(surround, doorOutline(PORCH_M)), plain('stone', 0.7));
  draw(wall, prism(surround, [0, -PORCH_M, 0]).slice(0, -2), plain('stone', 0.55));
  const step = cuboid([0, PORCH_M + 0.3, -0.5], [DOOR.widthM + 0.6, 0.6, FLOOR_M + 0.5]);
  draw(wall, step, plain('stone'));
  wall.solid(step);
  wall.doorway(doorOutline(PORCH_M));
}

function windowBox(sill: Mesh, flowers: Swatch): void {
  box(sill, [0, 0.16, -0.24], [1.05, 0.3, 0.22], plain('wood', 0.4));
  const hedge = [
    [-0.56, 0, 0],
    [-0.4, 0.14, 0.18],
    [0.4, 0.14, 0.18],
    [0.56, 0, 0],
  ] as const;
  loft(sill.at([0, 0.18, 0], turned(0, 90)), hedge, 4, plain('leaf', 0.55));
  for (const [n, x] of [-0.38, -0.13, 0.12, 0.37].entries()) {
    const bloom = sill.at([x, 0.2 + (n % 2) * 0.08, 0.13 - (n % 2) * 0.07], turned(-40, 0, n * 30));
    lathe(
      bloom,
      [
        [0.13, 0],
        [0, 0.09],
      ],
      5,
      plain(flowers, 0.62),
      1,
    );
  }
}

const SILL_M = 1;

function casement(wall: Mesh, trim: Trim, isShowy: boolean, isLit: boolean): void {
  panel(wall, oblong(0, SILL_M, 0.9, 1.15), 0.07, isLit ? LIT_WINDOW : WINDOW);
  if (!isShowy) return;
  for (const side of [-1, 1]) {
    panel(wall, oblong(side * 0.63, SILL_M, 0.36, 1.15), 0.08, plain(trim.shutters));
    panel(wall, oblong(side * 0.63, SILL_M + 0.1, 0.22, 0.95), 0.1, plain(trim.shutters, 0.36));
  }
  windowBox(wall.at([0, 0, SILL_M]), trim.flowers);
}

export interface Storey {
  readonly heightM: number;
  readonly isStone: boolean;
  /** Only a stone wall can have an open one. */
  readonly door: 'none' | 'painted' | 'open';
  /** Gets shutters and window boxes. */
  readonly isShowy: boolean;
}

const BAY_M = 2;

function baysIn(lengthM: number): number {
  return 1 + 2 * Math.round((lengthM / BAY_M - 1) / 2);
}

/** Where a front wall has its windows. */
export function windowsAlong(lengthM: number): number[] {
  const bays = baysIn(lengthM);
  return Array.from({ length: bays }, (_, n) => n - (bays - 1) / 2)
    .filter((fromMiddle) => fromMiddle % 2 !== 0)
    .map((fromMiddle) => (fromMiddle * lengthM) / bays);
}

/** A wall in bays, with windows and braces by turns, the same on both sides of its middle. */
export function facade(wall: Mesh, lengthM: number, storey: Storey, trim: Trim): void {
  const { heightM, isStone, door, isShowy } = storey;
  const hasDoor = door !== 'none';
  const bays = baysIn(lengthM);
  const bayM = lengthM / bays;
  if (isStone) {
    const face = upright(oblong(0, 0, lengthM, heightM), 0);
    draw(wall, door === 'open' ? without(face, doorOutline(0)) : [face], MASONRY);
  } else {
    strut(wall, [-lengthM / 2, SILL_M - 0.1], [lengthM / 2, SILL_M - 0.1]);
  }
  for (let n = 0; n < bays; n++) {
    const fromMiddle = n - (bays - 1) / 2;
    const bay = wall.at([fromMiddle * bayM, 0, 0]);
    const hasWindow = Math.abs(fromMiddle) % 2 === (isShowy || hasDoor ? 1 : 0);
    const isDoor = hasDoor && fromMiddle === 0;
    if (isDoor && door === 'open') openDoorway(bay);
    else if (isDoor) doorway(bay, trim.door);
    else if (hasWindow) casement(bay, trim, isShowy, hasDoor || n % 3 !== 1);
    if (isStone) continue;
    panel(bay, oblong(0, 0, bayM, heightM), 0, trim.plaster);
    if (n > 0) strut(bay, [-bayM / 2, 0], [-bayM / 2, heightM]);
    if (isDoor || hasWindow) continue;
    for (const lean of fromMiddle === 0 ? [-1, 1] : [Math.sign(fromMiddle)]) {
      strut(bay, [(lean * bayM) / 2, SILL_M - 0.1], [(-lean * bayM) / 2, heightM]);
    }
  }
}

export function gable(wall: Mesh, spanM: number, riseM: number, trim: Trim): void {
  panel(
    wall,
    [
      [-spanM / 2, 0],
      [spanM / 2, 0],
      [0, riseM],
    ],
    0,
    trim.plaster,
  );
  const collarM = riseM * 0.56;
  const halfCollarM = spanM * 0.22;
  strut(wall, [-halfCollarM, collarM], [halfCollarM, collarM]);
  strut(wall, [0, collarM], [0, riseM - 0.1]);
  for (const side of [-1, 1]) {
    strut(wall, [side * halfCollarM * 0.8, 0], [side * halfCollarM * 0.8, collarM]);
    strut(wall, [side * spanM * 0.33, 0], [side * halfCollarM * 0.8, collarM * 0.7]);
  }
  panel(wall, arch(0, collarM * 0.25, 0.8, collarM * 0.6), 0.07, WINDOW);
}
