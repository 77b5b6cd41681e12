import {
  add,
  dot,
  RADIANS_PER_DEGREE,
  scale,
  ZERO,
  type Quat,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { hasState, isGrounded, NO_HITS, type Body, type Collider, type Hits } from './body.ts';
import type { Cell } from './cell.ts';
import { aimedAlong, bounce, coast, spun } from './forces.ts';
import { directionOf, EPSILON_M, isMotion, isWalkable } from './limits.ts';
import { crossOpenGround } from './open-ground.ts';
import type { Space } from './space.ts';
import { sweep } from './sweep.ts';
import { Trial } from './trial.ts';

/** Retail's longest step. More time than this is not simulated. */
const MAX_STEP_S = 0.2;

/** What drives a body through one step. Vectors are in the landblock's axes. */
export interface Stride {
  /** It counts only on walkable ground. A body that walks off that keeps the speed. */
  readonly travel: Vec3;
  /** Clockwise. */
  readonly turnDeg: number;
  /** A velocity to leave the ground with. It replaces the body's own, and `travel`. */
  readonly launch?: Vec3 | undefined;
  /** A move toward the server's position. It counts on any surface, however steep. */
  readonly correction?: Vec3 | undefined;
  readonly elapsedS: number;
}

export type StepOutcome =
  | { readonly kind: 'stepped'; readonly body: Body; readonly hits: Hits }
  /** It is in, or would have reached, a landblock that is not loaded. Nothing has happened. */
  | { readonly kind: 'unloaded'; readonly landblock: number }
  /** Its cell is not in the DATs. Nothing has happened. */
  | { readonly kind: 'no-cell' };

export function stepBody(
  space: Space,
  collider: Collider,
  body: Body,
  stride: Stride,
): StepOutcome {
  const { position } = body;
  const cell = space.atlas.cell(position.cell);
  if (cell === 'unloaded') return { kind: 'unloaded', landblock: landblockOf(position.cell) };
  if (cell === 'absent') return { kind: 'no-cell' };
  const elapsedS = Math.min(stride.elapsedS, MAX_STEP_S);
  if (!(elapsedS > 0) || hasState(collider, 'frozen') || hasState(collider, 'static')) {
    return { kind: 'stepped', body, hits: NO_HITS };
  }

  const ground = isGrounded(body) && !stride.launch ? body.contact?.normal : undefined;
  const hidden = hasState(collider, 'hidden');
  const travel = ground && !hidden ? stride.travel : ZERO;
  const { offset: coasted, velocity } = hidden
    ? { offset: ZERO, velocity: body.velocity }
    : coast(collider, stride.launch ?? body.velocity, ground, elapsedS);
  const driven = body.contact && stride.correction ? add(travel, stride.correction) : travel;
  const offset = coasted === ZERO ? driven : add(driven, coasted);
  const spin = ground ? ZERO : body.spin;

  let { rotation } = position;
  if (Math.abs(stride.turnDeg) > 0 && Number.isFinite(stride.turnDeg)) {
    rotation = turned(rotation, stride.turnDeg);
  }
  if (spin !== ZERO && !hidden) rotation = normalised(spun(rotation, scale(spin, elapsedS)));
  if (hasState(collider, 'alignPath')) rotation = aimedAlong(offset) ?? rotation;
  else if (hasState(collider, 'sledding')) rotation = aimedAlong(velocity) ?? rotation;

  const aimed: Body = {
    position:
      rotation === position.rotation
        ? position
        : { cell: position.cell, origin: position.origin, rotation },
    velocity,
    spin,
    contact: body.contact,
    wall: body.wall,
    stalls: body.stalls,
  };
  // In retail a model with no spheres never moves by itself.
  if (!isMotion(offset) || collider.shape.spheres.length === 0) {
    return { kind: 'stepped', body: aimed, hits: NO_HITS };
  }
  const crossed = ground && crossOpenGround(space.atlas, collider, aimed, cell, offset);
  if (crossed) return { kind: 'stepped', body: crossed, hits: NO_HITS };
  const pace = ground && scale(travel, 1 / elapsedS);
  return move(space, collider, aimed, cell, offset, pace);
}

/** Clockwise about the vertical. Nearly every step does it, so it makes only its result. */
function turned(q: Quat, turnDeg: number): Quat {
  const half = (-turnDeg * RADIANS_PER_DEGREE) / 2;
  const size = Math.sqrt(q[0] ** 2 + q[1] ** 2 + q[2] ** 2 + q[3] ** 2);
  const sin = Math.sin(half) / size;
  const cos = Math.cos(half) / size;
  return [
    cos * q[0] - sin * q[1],
    cos * q[1] + sin * q[0],
    cos * q[2] + sin * q[3],
    cos * q[3] - sin * q[2],
  ];
}

function normalised(q: Quat): Quat {
  const size = Math.sqrt(q[0] ** 2 + q[1] ** 2 + q[2] ** 2 + q[3] ** 2);
  return [q[0] / size, q[1] / size, q[2] / size, q[3] / size];
}

/** `pace` is the velocity of its walking, if it starts on walkable ground. */
function move(
  space: Space,
  collider: Collider,
  body: Body,
  cell: Cell,
  offset: Vec3,
  pace: Vec3 | undefined,
): StepOutcome {
  const trial = new Trial(space.atlas, collider, body.position, cell);
  trial.lastContact = body.contact;
  if (body.contact && dot(body.velocity, body.contact.normal) <= EPSILON_M) {
    trial.contact = body.contact;
    trial.footing = pace ? 'walkable' : 'steep';
  }
  const momentum = { wall: body.wall, stalls: body.stalls, halted: false };
  const swept = sweep(trial, momentum, offset);
  if (trial.unloaded !== undefined) return { kind: 'unloaded', landblock: trial.unloaded };
  const result = swept ? trial.result() : undefined;
  if (!result) {
    // A wall that was never tested again would outlast an opened door, or pin a body to a cliff.
    return { kind: 'stepped', body: { ...body, wall: undefined }, hits: NO_HITS };
  }

  const { position, contact } = result;
  const { wall, stalls, halted } = momentum;
  const grounded = contact !== undefined && isWalkable(contact.normal);
  let velocity = halted ? ZERO : body.velocity;
  if (pace && !grounded && directionOf(pace)) velocity = pace;
  if (stalls > 1) velocity = ZERO;
  else if (trial.impact && !(pace && grounded && !hasState(collider, 'sledding'))) {
    velocity = bounce(collider, velocity, trial.impact);
  }
  trial.hitWorld ||= grounded && !pace;
  return {
    kind: 'stepped',
    body: { position, velocity, spin: grounded ? ZERO : body.spin, contact, wall, stalls },
    hits: trial.hits,
  };
}
