// Terrain has no holes in the DATs: it runs straight through every cellar stair.

import {
  add,
  dot,
  rotate,
  scale,
  subtract,
  type Frame,
  type Vec3,
} from '../../shared/space/frame.ts';
import { heightAbove, planeAt, type Plane } from '../../shared/space/plane.ts';
import type { Ground } from '../../shared/terrain/surface.ts';
import { groundTriangles } from '../../shared/terrain/triangles.ts';

/** Takes in a floor that is level with the ground, and closes the seams between rooms. */
const SLACK_M = 0.005;
const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The corners of triangles that cover the ground inside a room, given in the room's own space. */
export function groundInside(
  ground: Ground,
  frame: Frame,
  sides: readonly Plane[],
  vertices: readonly Vec3[],
): Vec3[] {
  const place = (point: Vec3) => add(frame.origin, rotate(point, frame.rotation));
  const points = vertices.map(place);
  const range = (axis: Vec3) => {
    const along = points.map((point) => dot(point, axis));
    return [Math.min(...along), Math.max(...along)] as const;
  };
  // A room's sides need not close it, so its box does too.
  const box = AXES.flatMap((axis) => {
    const [lowM, highM] = range(axis);
    return [
      { normal: axis, distanceM: -lowM },
      { normal: scale(axis, -1), distanceM: highM },
    ];
  });
  const placed = sides.map(({ normal, distanceM }) =>
    planeAt(place(scale(normal, -distanceM)), rotate(normal, frame.rotation)),
  );
  return groundTriangles(ground, range([1, 0, 0]), range([0, 1, 0])).flatMap((triangle) => {
    const [hub, ...rim] = [...box, ...placed].reduce(partInFront, triangle);
    return hub ? rim.slice(1).flatMap((corner, index) => [hub, rim[index] ?? hub, corner]) : [];
  });
}

function partInFront(polygon: Vec3[], plane: Plane): Vec3[] {
  return polygon.flatMap((to, index) => {
    const from = polygon.at(index - 1) ?? to;
    const [fromM, toM] = [heightAbove(plane, from) + SLACK_M, heightAbove(plane, to) + SLACK_M];
    const crossing = add(from, scale(subtract(to, from), fromM / (fromM - toM)));
    return [...(fromM < 0 !== toM < 0 ? [crossing] : []), ...(toM < 0 ? [] : [to])];
  });
}
