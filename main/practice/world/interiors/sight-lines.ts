// Which rooms can be seen from which, judged on the floor plan. It may say too many, never too few.

import { dot, length, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import { partInFront } from '../../../../shared/space/outline.ts';
import { ON_PLANE_M, planeOf, type Outline } from '../mesh/clipping.ts';
import { itemAt } from '../random.ts';
import { placed, type Portal } from './portals.ts';
import type { Room } from './room.ts';

/** An upright portal as someone who is about to pass through it sees it. */
interface Gate {
  readonly to: number;
  readonly left: Vec3;
  readonly right: Vec3;
  readonly forward: Vec3;
  readonly rightward: Vec3;
}

/** Sideways over forward, for the most glancing line through a portal. */
const STEEPEST = 100;

function gatesOf(room: Room, portals: readonly Portal[]): Gate[] {
  return portals.flatMap(({ outline, to }) => {
    if (to === 'outdoors') return [];
    const corners = placed(outline, room.frame);
    const [x, y] = planeOf(corners).normal;
    const rightward: Vec3 = [-y, x, 0];
    const across = corners.toSorted((a, b) => dot(a, rightward) - dot(b, rightward));
    const [left, right] = [itemAt(across, 0), itemAt(across, -1)];
    return { to, left, right, forward: [-x, -y, 0], rightward };
  });
}

/**
 * A line through the first gate is a point (offset, slope), and each further gatepost rules out a
 * half-plane of such points. So the lines that are left are always a convex polygon.
 */
function seenThrough(first: Gate, gates: readonly Gate[][], from: number): number[] {
  const widthM = dot(subtract(first.right, first.left), first.rightward);
  const passing = (lines: Outline, post: Vec3, side: 1 | -1) => {
    const offset = subtract(post, first.left);
    const aheadM = dot(offset, first.forward);
    const size = side / length([1, aheadM, 0]);
    const distanceM = -dot(offset, first.rightward) * size;
    return partInFront(lines, { normal: [size, aheadM * size, 0], distanceM }, ON_PLANE_M);
  };
  const follow = (room: number, lines: Outline, path: readonly number[]): number[] => [
    room,
    ...itemAt(gates, room).flatMap(({ to, left, right }) => {
      if (path.includes(to)) return [];
      const through = passing(passing(lines, left, 1), right, -1);
      return through.length > 0 ? follow(to, through, [...path, room]) : [];
    }),
  ];
  const everyLine: Outline = [
    [0, -STEEPEST, 0],
    [widthM, -STEEPEST, 0],
    [widthM, STEEPEST, 0],
    [0, STEEPEST, 0],
  ];
  return follow(first.to, everyLine, [from]);
}

/** For each room, the others that show from it. If one sees another, it is seen in turn. */
function sightLines(rooms: readonly Room[], portals: readonly Portal[][]): number[][] {
  const gates = rooms.map((room, n) => gatesOf(room, itemAt(portals, n)));
  const seen = gates.map((own, n) => new Set(own.flatMap((gate) => seenThrough(gate, gates, n))));
  return seen.map((own, n) =>
    [...seen.keys()].filter((other) => own.has(other) || itemAt(seen, other).has(n)),
  );
}

/** In a building, every room sees every other and the outdoors. */
export function sightWithin(rooms: readonly Room[], portals: readonly Portal[][]) {
  const seenOutside = portals.flat().some(({ to }) => to === 'outdoors');
  const all = [...rooms.keys()];
  const visible = seenOutside
    ? all.map((n) => all.filter((other) => other !== n))
    : sightLines(rooms, portals);
  return { seenOutside, visible };
}
