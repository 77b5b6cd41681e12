// The dungeon's shapes. A passage runs north from its origin, and any other shape stands round it.

import type { Vec3 } from '../../../../shared/space/frame.ts';
import type { Uv } from '../art/canvas.ts';
import type { Paint } from '../art/paint.ts';
import { lined, stairs, type Lining, type Shape } from '../interiors/room.ts';
import { skin } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, circle, prism } from '../mesh/shapes.ts';
import { itemAt } from '../random.ts';

export interface Stonework extends Lining {
  readonly floor: Paint;
  readonly trim: Paint;
}

/** A barrel vault's cross-section. */
export interface Section {
  readonly widthM: number;
  readonly wallM: number;
  readonly crownM: number;
}

export interface Passage extends Section {
  readonly lengthM: number;
  readonly riseM?: number;
  /** It is a ramp without them. */
  readonly steps?: number;
}

const RIB = { widthM: 0.5, depthM: 0.14 };

/** From the foot of the east wall over to the foot of the west. */
function profileOf({ widthM, wallM, crownM }: Section, insetM = 0): Uv[] {
  const half = widthM / 2 - insetM;
  const curve = [0, 1, 2, 3, 4, 5].map((n): Uv => {
    const angle = (n / 5) * Math.PI;
    const up = Math.sin(angle) / Math.sin(0.4 * Math.PI);
    return [Math.cos(angle) * half, wallM + up * (crownM - wallM - insetM)];
  });
  return [[half, 0], ...curve, [-half, 0]];
}

function rib(mesh: Mesh, passage: Passage, paint: Paint): void {
  const slope = (passage.riseM ?? 0) / passage.lengthM;
  const row = (y: number, insetM: number) =>
    profileOf(passage, insetM).map(([x, z]): Vec3 => [x, y, z + y * slope]);
  const rows = [row(0, 0), row(0, RIB.depthM), row(RIB.widthM, RIB.depthM), row(RIB.widthM, 0)];
  skin(mesh, rows, paint, { closed: false, smoothness: 0 });
}

/** A moulding on the wall that a passage opens in. It covers the seam between their cells. */
export function surround(mesh: Mesh, section: Section, paint: Paint): void {
  const [outsetM, insetM, proudM] = [0.3, 0.05, 0.12];
  const row = (y: number, withinM: number) =>
    profileOf(section, withinM).map(([x, z]): Vec3 => [x, y, z]);
  const rows = [row(0, -outsetM), row(-proudM, -outsetM), row(-proudM, insetM), row(0, insetM)];
  skin(mesh, rows, paint, { closed: false, smoothness: 0 });
}

function volumeOf(passage: Passage) {
  const end = profileOf(passage).map(([x, z]): Vec3 => [x, 0, z]);
  return prism(end, [0, passage.lengthM, passage.riseM ?? 0]);
}

export function vault(passage: Passage, stone: Stonework): Shape {
  const { steps, riseM = 0 } = passage;
  return {
    sides: lined(volumeOf(passage), { ...stone, floor: steps ? 'covered' : stone.floor }),
    fittings(mesh) {
      rib(mesh, passage, stone.trim);
      if (steps) stairs(mesh, { ...passage, riseM, steps }, stone.floor, stone.trim);
    },
  };
}

export function archway(passage: Passage, { floor, trim }: Stonework): Shape {
  return { sides: lined(volumeOf(passage), { floor, wall: trim, ceiling: trim }) };
}

export interface Dome {
  readonly sides: number;
  /** From the middle to each wall. */
  readonly reachM: number;
  readonly wallM: number;
  readonly crownM: number;
}

export function dome(plan: Dome, stone: Stonework, inlay?: Design): Shape {
  const { sides, reachM, wallM, crownM } = plan;
  const radiusM = reachM / Math.cos(Math.PI / sides);
  const courses = [
    [1, 0],
    [0.82, 0.55],
    [0.5, 0.88],
    [0.14, 1],
  ] as const;
  const rings = [
    circle(radiusM, 0, sides),
    ...courses.map(([out, up]) => circle(radiusM * out, wallM + (crownM - wallM) * up, sides)),
  ];
  const edges = rings.slice(1).flatMap((upper, level) =>
    upper.map((_, n) => {
      const lower = itemAt(rings, level);
      return [itemAt(lower, n), itemAt(lower, n + 1), itemAt(upper, n + 1), itemAt(upper, n)];
    }),
  );
  return {
    sides: lined([itemAt(rings, 0).toReversed(), ...edges, itemAt(rings, -1)], stone),
    fittings(mesh) {
      for (const face of edges) beam(mesh, itemAt(face, 0), itemAt(face, 3), 0.4, stone.trim);
      for (const face of edges.slice(0, sides))
        beam(mesh, itemAt(face, 2), itemAt(face, 3), 0.36, stone.trim);
      inlay?.(mesh);
    },
  };
}
