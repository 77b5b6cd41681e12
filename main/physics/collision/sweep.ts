// Moves a body along a straight line, in strides no longer than the radius of its foot.

import { cross, dot, scale, subtract, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import { hasState, type Contact } from './body.ts';
import { deflect, fit, fitOnce, type Inquiry } from './fit.ts';
import { climb, followGround } from './footwork.ts';
import { directionOf, EPSILON_M, isMotion, isWalkable, UP } from './limits.ts';
import { OVERLAP, type Question } from './probe.ts';
import type { Verdict } from './slide.ts';
import type { Trial } from './trial.ts';

const TRIES = 3;
/** A longer move is cut short. At retail's top speed, a foot of 1 cm needs this many. */
const MAX_STRIDES = 1000;
/** A body that has failed to fall this often is wedged, and is given a floor where it is. */
const MAX_STALLS = 3;
const ADVANCE: Question = { kind: 'advance' };

/** What a sweep takes from the last one, and leaves for the next. */
export interface Momentum {
  wall: Vec3 | undefined;
  stalls: number;
  /** It was stopped while on or leaving the ground, which takes all of its velocity. */
  halted: boolean;
}

/** False if the whole of its first stride was into what it already touched. */
export function sweep(trial: Trial, momentum: Momentum, offset: Vec3): boolean {
  const strides = Math.ceil(Math.sqrt(dot(offset, offset)) / trial.foot.radiusM);
  const stride = scale(offset, 1 / strides);
  for (let count = 0; count < Math.min(strides, MAX_STRIDES); count++) {
    if (momentum.wall && dot(stride, momentum.wall) >= 0) momentum.wall = undefined;
    const steered = steer(stride, trial.contact, momentum.wall);
    if (dot(steered, steered) < EPSILON_M ** 2) return count > 0;
    liftClearOfContact(trial);
    trial.contact = undefined;
    trial.shift(steered);
    conclude(trial, momentum, advance(trial, momentum));
    const spent = trial.unloaded !== undefined || trial.effortLeft < 0;
    if (spent || momentum.stalls > 0 || (trial.missile && trial.impact)) break;
  }
  return true;
}

/** Turns a stride along the ground and the wall that the body is against. */
export function steer(stride: Vec3, ground: Contact | undefined, wall: Vec3 | undefined): Vec3 {
  if (!ground) return wall ? subtract(stride, scale(wall, dot(stride, wall))) : stride;
  const { normal } = ground;
  if (wall) {
    const crease = directionOf(cross(normal, wall)) ?? ZERO;
    return scale(crease, dot(crease, stride));
  }
  // Uphill costs ground speed. Downhill keeps it.
  const awayM = dot(stride, normal);
  if (awayM <= 0) return subtract(stride, scale(normal, awayM));
  return [stride[0], stride[1], stride[2] - awayM / normal[2]];
}

/** Terrain holds up only the lowest point, so on a slope the foot is partly in it. */
function liftClearOfContact(trial: Trial): void {
  const { contact, foot } = trial;
  if (contact?.surface !== 'firm') return;
  const sunkM = foot.radiusM - heightAbove(contact, foot.centre);
  const liftM = sunkM / contact.normal[2];
  if (sunkM > EPSILON_M && liftM < foot.radiusM) trial.shift([0, 0, liftM]);
}

function advance(trial: Trial, momentum: Momentum): Verdict {
  const inquiry: Inquiry = { question: ADVANCE, struck: undefined, graze: undefined, climb };
  let verdict: Verdict = 'moved';
  for (let left = TRIES; left > 0 && verdict !== 'blocked'; left--) {
    verdict = fitOnce(trial, inquiry, TRIES);
    if (verdict !== 'clear') inquiry.graze = undefined;
    else if (inquiry.struck) return land(trial, momentum, inquiry.struck);
    else if (inquiry.graze) verdict = deflect(trial, inquiry, inquiry.graze);
    else if (trial.contact || trial.footing === 'none' || trial.missile) return 'clear';
    else if ((verdict = followGround(trial)) === 'clear') return verdict;
  }
  return verdict;
}

function land(trial: Trial, momentum: Momentum, struck: Vec3): Verdict {
  const landed = trial.contact !== undefined && fit(trial, OVERLAP, TRIES) === 'clear';
  trial.floor = undefined;
  if (landed) return 'clear';
  trial.contact = undefined;
  if (trial.lastContact) momentum.halted = true;
  else trial.impact = struck;
  trial.lastContact = undefined;
  return 'blocked';
}

/** Accepts a stride or takes it back, and readies the next. */
function conclude(trial: Trial, momentum: Momentum, verdict: Verdict): void {
  const { foot, lastContact } = trial;
  let settled = false;
  if (verdict === 'clear') {
    settled = isMotion(trial.motion);
    trial.accepted = trial.spot;
  } else {
    trial.returnTo(trial.accepted);
    trial.impact ??= UP;
    if (lastContact) {
      momentum.halted = true;
      if (Math.abs(heightAbove(lastContact, foot.centre)) < foot.radiusM + EPSILON_M) {
        trial.contact = lastContact;
        settled = trial.footing === 'walkable';
      }
    }
  }
  const { impact } = trial;
  momentum.wall = impact && directionOf([impact[0], impact[1], 0]);
  if (hasState(trial.collider, 'gravity')) {
    momentum.stalls = settled ? 0 : Math.min(momentum.stalls + 1, MAX_STALLS);
  }
  if (momentum.stalls === MAX_STALLS) {
    trial.contact = { normal: UP, distanceM: foot.radiusM - foot.centre[2], surface: 'firm' };
    if (trial.footing === 'none') trial.hitWorld = true;
  }
  trial.lastContact = trial.contact;
  trial.footing = footingOn(trial.contact);
}

function footingOn(contact: Contact | undefined): Trial['footing'] {
  if (!contact) return 'none';
  return isWalkable(contact.normal) ? 'walkable' : 'steep';
}
