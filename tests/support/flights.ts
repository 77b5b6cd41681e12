// Judges where a client drew projectiles against what its server said of them.

import { PHYSICS_STATE } from '../../shared/physics-state.ts';
import { displacement, type Position } from '../../shared/space/position.ts';
import type { Observer } from './observer.ts';
import type { Traffic } from './replay.ts';

const GRAVITY_M_PER_S2 = 9.8;

export interface Flight {
  /** Over the ground, from where it was last drawn to the middle of the target. */
  readonly missM: number;
  /** The furthest that it was drawn from the path that its create describes. */
  readonly offPathM: number;
}

/** The shots called `name` that have ended. */
export function flightsOf(
  observer: Observer,
  traffic: Traffic,
  name: string,
  target: Position,
): Flight[] {
  const ended = traffic.flatMap(({ name, fields }) => (name === 'DeleteObject' ? fields.guid : []));
  return traffic.flatMap((message) => {
    if (message.name !== 'CreateObject' || message.fields.weenie.name !== name) return [];
    const { guid, physics } = message.fields;
    if (!(physics.state & PHYSICS_STATE.missile) || physics.state & PHYSICS_STATE.noDraw) return [];
    if (!ended.includes(guid) || observer.shown.has(guid)) return [];
    const {
      position: start,
      velocity: [east, north, up],
    } = physics;
    const fall = physics.state & PHYSICS_STATE.gravity ? GRAVITY_M_PER_S2 : 0;
    const trail = [start, ...observer.trailOf(guid)];
    const errors = trail.map((position) => {
      const [x, y, z] = displacement(start, position);
      const timeS = (x * east + y * north) / (east ** 2 + north ** 2);
      return Math.hypot(
        x - east * timeS,
        y - north * timeS,
        z - up * timeS + (fall * timeS ** 2) / 2,
      );
    });
    const [x, y] = displacement(trail.at(-1), target);
    return { missM: Math.hypot(x, y), offPathM: Math.max(...errors) };
  });
}
