// Keeping a walker on the ground: up steps, down them, and back from the brink.

import { cross, dot, scale, type Vec3 } from '../../../shared/space/frame.ts';
import { hasState } from './body.ts';
import { bears, overhungEdge } from './face.ts';
import { fit } from './fit.ts';
import { directionOf, LANDING_UP, WALKABLE_UP } from './limits.ts';
import { OVERLAP } from './probe.ts';
import { slide, type Verdict } from './slide.ts';
import type { Spot, Trial } from './trial.ts';

/** How far a body steps up or down when it is not on walkable ground. */
const SCRAMBLE_M = 0.04;
const RISE_TRIES = 5;

/** How far, and how many times, to drop so that no floor can be passed unseen. */
function dropsFor({ foot, head }: Trial, depthM: number): { dropM: number; times: number } {
  if (depthM <= foot.radiusM * 2) return { dropM: depthM, times: 1 };
  return head ? { dropM: depthM / 2, times: 2 } : { dropM: foot.radiusM / 2, times: 1 };
}

function rise(trial: Trial, reachM: number, leastUp: number): boolean {
  trial.spare = 1;
  const verdict = fit(trial, { kind: 'rise', reachM, leastUp }, RISE_TRIES);
  return verdict === 'clear' && trial.contact !== undefined && trial.contact.normal[2] >= leastUp;
}

function isClear(trial: Trial): boolean {
  return fit(trial, OVERLAP, 1) === 'clear';
}

function minds(trial: Trial): boolean {
  return trial.footing === 'walkable' && hasState(trial.collider, 'edgeSlide');
}

/** Whether enough of its foot is over a floor. */
function isBorne(trial: Trial, leastUp: number): boolean {
  const { floor, foot, spot } = trial;
  if (!floor || bears(floor, foot.centre, foot.radiusM)) return true;
  trial.shift([0, 0, -dropsFor(trial, trial.stepDownM).dropM]);
  const verdict = fit(trial, { kind: 'support', leastUp }, 1);
  trial.returnTo(spot);
  return verdict !== 'clear';
}

function drop(trial: Trial, dropM: number, leastUp: number): boolean {
  trial.shift([0, 0, -dropM]);
  if (!rise(trial, dropM, leastUp)) return false;
  return (!minds(trial) || isBorne(trial, leastUp)) && isClear(trial);
}

/** Lowers a body onto a surface. If there is none it is left down there, for the caller to undo. */
export function descend(trial: Trial, depthM: number, leastUp: number): boolean {
  const { dropM, times } = dropsFor(trial, depthM);
  return drop(trial, dropM, leastUp) || (times > 1 && drop(trial, dropM, leastUp));
}

/** Lifts a body onto what it has walked into, or else leaves it where it was. */
export function climb(trial: Trial): boolean {
  const { spot } = trial;
  const sure = trial.footing === 'walkable';
  trial.contact = undefined;
  const up = rise(trial, sure ? trial.stepUpM : SCRAMBLE_M, sure ? WALKABLE_UP : LANDING_UP);
  const stands = up && isClear(trial);
  trial.floor = undefined;
  if (stands) return true;
  trial.returnTo(spot);
  trial.contact = undefined;
  return false;
}

/** For a walker whose step has ended in the air. It is `clear` on the ground, or to fall. */
export function followGround(trial: Trial): Verdict {
  const { spot } = trial;
  const sure = trial.footing === 'walkable';
  const found = descend(
    trial,
    sure ? trial.stepDownM : SCRAMBLE_M,
    sure ? WALKABLE_UP : LANDING_UP,
  );
  const verdict = found ? 'clear' : meetBrink(trial, spot);
  trial.floor = undefined;
  return verdict;
}

/** Finds the floor that a body has just left. False if it was perched on next to nothing. */
function lookBack(trial: Trial): boolean {
  trial.returnTo({ origin: trial.accepted.origin, cell: trial.cell });
  drop(trial, dropsFor(trial, trial.stepDownM).dropM, WALKABLE_UP);
  return trial.contact !== undefined;
}

function meetBrink(trial: Trial, spot: Spot): Verdict {
  const { contact: below } = trial;
  const holdsBack = minds(trial) && (below !== undefined || lookBack(trial));
  trial.returnTo(spot);
  trial.contact = undefined;
  if (!holdsBack) return 'clear';
  if (below && below.normal[2] < WALKABLE_UP) return skirtSlope(trial, below.normal);
  if (!trial.floor) return below ? 'clear' : 'blocked';
  const edge = overhungEdge(trial.floor, trial.foot.centre);
  return edge ? slide(trial, against(edge, trial.motion)) : 'blocked';
}

/** Follows the line where the ground turns into a slope too steep to walk down. */
function skirtSlope(trial: Trial, slope: Vec3): Verdict {
  const [x, y] = cross(slope, trial.lastContact?.normal ?? slope);
  const across = directionOf([-y, x, 0]);
  if (!across) return 'blocked';
  const { motion } = trial;
  trial.shift(scale(across, -dot(across, motion)));
  trial.impact = against(across, motion);
  return 'moved';
}

function against(normal: Vec3, motion: Vec3): Vec3 {
  return dot(normal, motion) > 0 ? scale(normal, -1) : normal;
}
