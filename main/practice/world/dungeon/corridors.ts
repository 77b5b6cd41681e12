// The passages between chambers, in bays that climb by stairs or a ramp where they must.

import {
  add,
  composeFrames,
  headingOfVector,
  subtract,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { frameAt, piece, type Room, type Shape } from '../interiors/room.ts';
import { SCONCE } from '../models/furniture.ts';
import { BAY_M, type Chamber } from './chambers.ts';
import { archway, vault, type Passage, type Stonework } from './vaults.ts';

export interface Stop {
  readonly chamber: Chamber;
  readonly at: Vec3;
}

export type Climb = 'stairs' | 'ramp';

const CORRIDOR = { widthM: 4, wallM: 2.8, crownM: 4.2 };
const DOORWAY = { widthM: 2.6, wallM: 2.4, crownM: 3.4, lengthM: 0.8 };
const SLOPING_BAYS = {
  stairs: { ...CORRIDOR, lengthM: BAY_M, riseM: 2, steps: 10 },
  ramp: { ...CORRIDOR, lengthM: BAY_M, riseM: 1.5 },
};
const SHORTEST_LANDING_M = 0.6;

function level(lengthM: number): Passage[] {
  const count = Math.max(1, Math.round(lengthM / BAY_M));
  return Array.from({ length: count }, () => ({ ...CORRIDOR, lengthM: lengthM / count }));
}

function baysOf(lengthM: number, riseM: number, climb: Climb): Passage[] {
  if (riseM === 0) return level(lengthM);
  const bay = SLOPING_BAYS[climb];
  const count = riseM / bay.riseM;
  const landingM = (lengthM - count * BAY_M) / 2;
  if (!Number.isInteger(count) || landingM < SHORTEST_LANDING_M) {
    throw new RangeError(`A corridor of ${lengthM} m cannot climb ${riseM} m by ${climb}.`);
  }
  return [...level(landingM), ...Array.from({ length: count }, () => bay), ...level(landingM)];
}

/** Lays corridors, and gives bays that are alike the same shape. */
export class Corridors {
  readonly #shapes = new Map<Stonework, Map<string, Shape>>();

  /** The stops lie on one line north or east. A corridor is of the lower one's stone. */
  between(a: Stop, b: Stop, climb: Climb): Room[] {
    const [from, to] = a.at[2] <= b.at[2] ? [a, b] : [b, a];
    const run = subtract(to.at, from.at);
    const axis = run[0] === 0 ? 1 : 0;
    const doorways = ({ chamber }: Stop) => (chamber.hasDoorways ? [DOORWAY] : []);
    const endM = (stop: Stop) =>
      stop.chamber.reachM[axis] + doorways(stop).length * DOORWAY.lengthM;
    const bays = baysOf(Math.abs(run[axis]) - endM(from) - endM(to), run[2], climb);
    const start = frameAt(from.at, headingOfVector(run));
    let reached: Vec3 = [0, from.chamber.reachM[axis], 0];
    return [...doorways(from), ...bays, ...doorways(to)].map((passage: Passage, n) => {
      const { widthM, lengthM, riseM = 0 } = passage;
      const frame = composeFrames(start, frameAt(reached));
      reached = add(reached, [0, lengthM, riseM]);
      const side = n % 4 === 1 ? 1 : -1;
      const sconce = piece(
        SCONCE,
        [side * (widthM / 2 - 0.02), lengthM / 2 + 0.25, riseM / 2 + 2.15],
        -side * 90,
      );
      const isLit = n % 2 === 1 && lengthM > BAY_M / 2;
      return {
        shape: this.#shape(passage, from.chamber.stone),
        frame,
        furniture: isLit ? [sconce] : [],
      };
    });
  }

  #shape(passage: Passage, stone: Stonework): Shape {
    const known = this.#shapes.get(stone) ?? new Map<string, Shape>();
    const key = Object.values(passage)
      .map((size: number) => size.toFixed(4))
      .join();
    const shape = known.get(key) ?? (passage === DOORWAY ? archway : vault)(passage, stone);
    this.#shapes.set(stone, known.set(key, shape));
    return shape;
  }
}
