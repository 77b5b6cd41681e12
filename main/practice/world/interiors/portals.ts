// Finds the openings between rooms.

import {
  add,
  dot,
  rotate,
  subtract,
  type Frame,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { hasArea, liesOn, ON_PLANE_M, overlap, planeOf, type Outline } from '../mesh/clipping.ts';
import { boundsOf, snapped, type Bounds } from '../mesh/vectors.ts';
import type { Room } from './room.ts';

export interface Portal {
  /** Which of its room's sides it is in. */
  readonly side: number;
  /** In its room's space, and facing into it. */
  readonly outline: Outline;
  /** The index of the room beyond. */
  readonly to: number | 'outdoors';
}

export function placed(outline: Outline, { origin, rotation }: Frame): Outline {
  return outline.map((point) => add(origin, rotate(point, rotation)));
}

function seenFrom(outline: Outline, { origin, rotation: [x, y, z, w] }: Frame): Outline {
  return outline.map((point): Vec3 => snapped(rotate(subtract(point, origin), [-x, -y, -z, w])));
}

function touch(a: Bounds, b: Bounds): boolean {
  return Math.max(...subtract(a.low, b.high), ...subtract(b.low, a.high)) < ON_PLANE_M;
}

/** Each room's portals, in the order of its sides. */
export function portalsOf(rooms: readonly Room[]): Portal[][] {
  const surveys = rooms.map((room, index) => {
    const faces = room.shape.sides.map(({ outline, finish }) => {
      const inPlace = placed(outline, room.frame);
      return { outline, finish, inPlace, plane: planeOf(inPlace) };
    });
    return { room, index, faces, bounds: boundsOf(faces.flatMap(({ inPlace }) => inPlace)) };
  });
  return surveys.map(({ room, faces, bounds }) => {
    const near = surveys.filter((other) => other.room !== room && touch(bounds, other.bounds));
    return faces.flatMap(({ outline, finish, plane }, side): Portal[] => {
      if (finish === 'exit') return [{ side, outline, to: 'outdoors' }];
      return near.flatMap((other) =>
        other.faces
          .filter((face) => dot(face.plane.normal, plane.normal) < 0 && liesOn(plane, face.inPlace))
          .map((face) => overlap(outline, seenFrom(face.inPlace, room.frame)))
          .filter(hasArea)
          .map((shared) => ({ side, outline: shared, to: other.index })),
      );
    });
  });
}
