// What a body needs to know of itself and of others in order to go to them.

import { headingOfVector, length, type Vec3 } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';

/** An upright cylinder. A bare place has no size. */
export interface Presence {
  readonly position: Position;
  readonly radiusM: number;
  readonly heightM: number;
}

export interface Surroundings {
  readonly self: Presence;
  /** Nothing for an object that is unknown or out of the world. */
  find(guid: number): Presence | undefined;
}

export function pointAt(position: Position): Presence {
  return { position, radiusM: 0, heightM: 0 };
}

export function wayTo(from: Presence, to: Presence): Vec3 {
  return displacement(from.position, to.position);
}

export function headingTo(from: Presence, to: Presence): number {
  return headingOfVector(wayTo(from, to));
}

/** The space between two bodies as the server measures it. Negative where they overlap. */
export function gapM(a: Presence, b: Presence): number {
  const way = wayTo(a, b);
  const across = length(way) - a.radiusM - b.radiusM;
  const above = way[2] >= 0 ? way[2] - a.heightM : -way[2] - b.heightM;
  return across * above > 0 ? Math.sign(across) * Math.hypot(across, above) : across;
}
