// An arrow or a spell in flight. Clients get its create and its end, and fly it themselves.

import { quat } from 'gl-matrix';
import { GRAVITY_MPS2 } from '../../../../shared/formulas/movement.ts';
import {
  add,
  compose,
  headingOfVector,
  headingRotation,
  scale,
  ZERO,
  type Quat,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../../shared/space/position.ts';
import { PHYSICS_STATE } from '../../../protocol/index.ts';
import type { Agenda, Script } from '../agenda.ts';
import { shifted } from '../offsets.ts';
import { distanceM, Thing, type Description, type Particulars } from '../thing.ts';

const { alignPath, gravity, missile, pathClipped, reportCollisions } = PHYSICS_STATE;

export interface Shot {
  readonly from: Position;
  readonly at: Position;
  /** Over the ground. */
  readonly speedMps: number;
  readonly arcs: boolean;
  /** It tumbles end over end, instead of pointing along its path. */
  readonly turnsPerS?: number;
  /** It is created lying level, whatever its climb. */
  readonly startsLevel?: boolean;
  /** How far short of its aim it meets the target's surface. */
  readonly shortM: number;
}

function along(velocity: Vec3): Quat {
  const pitch: [number, number, number, number] = [0, 0, 0, 1];
  quat.setAxisAngle(
    pitch,
    [1, 0, 0],
    Math.atan2(velocity[2], Math.hypot(velocity[0], velocity[1])),
  );
  return compose(headingRotation(headingOfVector(velocity)), pitch);
}

export class Missile extends Thing {
  readonly omega: Vec3;
  readonly #acceleration: Vec3;
  readonly #flightS: number;
  readonly #shortM: number;
  #velocity: Vec3;

  constructor(guid: number, { physics, weenie }: Description, shot: Shot) {
    const [east, north, up] = displacement(shot.from, shot.at);
    const fullS = Math.hypot(east, north) / shot.speedMps;
    const fallMps2 = shot.arcs ? GRAVITY_MPS2 : 0;
    const velocity: Vec3 = [east / fullS, north / fullS, up / fullS + (fallMps2 * fullS) / 2];
    const manner = (shot.arcs ? gravity : 0) | (shot.turnsPerS ? 0 : alignPath);
    const state = physics.state | missile | reportCollisions | pathClipped | manner;
    super(
      guid,
      { ...shot.from, rotation: shot.startsLevel ? shot.from.rotation : along(velocity) },
      { physics: { ...physics, state }, weenie },
    );
    this.omega = [2 * Math.PI * (shot.turnsPerS ?? 0), 0, 0];
    this.#acceleration = [0, 0, -fallMps2];
    this.#flightS = Math.max(0, fullS - shot.shortM / shot.speedMps);
    this.#shortM = shot.shortM;
    this.#velocity = velocity;
  }

  /**
   * Until it has gone its length, or the target has run into it. Its place is kept for anyone who
   * first sees it on the way.
   */
  *fly(agenda: Agenda, target: Thing): Script {
    const [start, velocity, startMs] = [this.position, this.#velocity, agenda.nowMs];
    let goneS;
    do {
      yield 0;
      goneS = Math.min(this.#flightS, (agenda.nowMs - startMs) / 1000);
      this.#velocity = add(velocity, scale(this.#acceleration, goneS));
      const place = shifted(start, scale(add(velocity, this.#velocity), goneS / 2));
      this.position = { ...place, rotation: along(this.#velocity) };
    } while (goneS < this.#flightS && distanceM(this, target) > this.#shortM);
    this.#velocity = ZERO;
  }

  /** ACE leaves out a vector that is zero, and leaves gravity to the state bit. */
  protected override particulars(): Particulars {
    const unlessZero = (vector: Vec3) => (vector.some((part) => part !== 0) ? vector : undefined);
    return { physics: { velocity: unlessZero(this.#velocity), omega: unlessZero(this.omega) } };
  }
}
