// An interior is a set of convex rooms, each of which becomes one cell. Wherever two rooms touch
// face to face there is an opening, so a wall between rooms needs a gap of its own thickness.

import { headingRotation, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import type { Paint } from '../art/paint.ts';
import { planeOf, type Outline } from '../mesh/clipping.ts';
import type { Design, Mesh, Solid } from '../mesh/mesh.ts';
import { prism } from '../mesh/shapes.ts';

export const THINNEST_WALL_M = 0.2;

export interface Side {
  /** Faces into the room. */
  readonly outline: Outline;
  /** An exit is all open to the outdoors. A covered side lies wholly under solid fittings. */
  readonly finish: Paint | 'exit' | 'covered';
}

export interface Shape {
  readonly sides: readonly Side[];
  /** Built into the cell itself, as steps and beams are. */
  readonly fittings?: Design;
}

export interface Piece {
  readonly model: Design;
  readonly frame: Frame;
}

export interface Room {
  readonly shape: Shape;
  readonly frame: Frame;
  /** In the room's own space. Each piece stands wholly inside it. */
  readonly furniture: readonly Piece[];
}

export interface Lining {
  readonly floor: Side['finish'];
  readonly wall: Paint;
  readonly ceiling: Paint;
}

export function frameAt(origin: Vec3, headingDeg = 0): Frame {
  return { origin, rotation: headingRotation(headingDeg) };
}

export function piece(model: Design, origin: Vec3, headingDeg = 0): Piece {
  return { model, frame: frameAt(origin, headingDeg) };
}

/** The inside of a convex volume. */
export function lined(volume: Solid, lining: Lining): Side[] {
  return volume.map((outward) => {
    const outline = outward.toReversed();
    const up = planeOf(outline).normal[2];
    return { outline, finish: up > 0.1 ? lining.floor : up < -0.1 ? lining.ceiling : lining.wall };
  });
}

export interface Flight {
  readonly widthM: number;
  readonly lengthM: number;
  readonly riseM: number;
  readonly steps: number;
}

/** Solid steps that climb northward from the origin, on a floor that slopes as they do. */
export function stairs(mesh: Mesh, flight: Flight, treadPaint: Paint, riserPaint: Paint): void {
  const { widthM, lengthM, riseM, steps } = flight;
  const [goingM, stepM, west] = [lengthM / steps, riseM / steps, -widthM / 2];
  for (let n = 0; n < steps; n++) {
    const end: Vec3[] = [
      [west, n * goingM, n * stepM],
      [west, n * goingM, (n + 1) * stepM],
      [west, (n + 1) * goingM, (n + 1) * stepM],
    ];
    const step = prism(end, [widthM, 0, 0]);
    mesh.solid(step);
    for (const side of step) {
      const up = planeOf(side).normal[2];
      if (up > -0.1) mesh.polygon(side, up > 0.1 ? treadPaint : riserPaint);
    }
  }
}
