// Where the eye is, given where the followed body is. It knows nothing of Babylon.

import { clamp } from '../../shared/scalar.ts';
import { toward } from '../../shared/sky/hour.ts';
import { add, length, scale, subtract, type Vec3 } from '../../shared/space/frame.ts';
import { isIndoors } from '../../shared/space/position.ts';
import { CameraBoom, EYE_RADIUS_M } from './camera-boom.ts';
import { easing } from './easing.ts';
import type { Barriers, Spot } from './solids/barriers.ts';

export interface Subject {
  readonly cell: number;
  readonly feet: Vec3;
  readonly headingDeg: number;
  readonly heightM: number;
}

export interface Shot {
  readonly eye: Spot;
  /** What the eye turns about: the subject's head, or just over it. */
  readonly pivot: Spot;
  /** Where it looks, of length 1. */
  readonly gaze: Vec3;
  /** The subject fades as the eye comes so near that it would only be in the way. */
  readonly subjectOpacity: number;
}

interface Rig {
  headingDeg: number;
  /** How far the camera looks down. */
  pitchDeg: number;
  distanceM: number;
}

const MODES = {
  chase: { headingDeg: 0, pitchDeg: 9, distanceM: 5.5 },
  firstPerson: { headingDeg: 0, pitchDeg: 0, distanceM: 0 },
  overhead: { headingDeg: 0, pitchDeg: 75, distanceM: 70 },
} as const satisfies Record<string, Rig>;

const MIN_DISTANCE_M = 1.5;
const MAX_DISTANCE_M = 120;
export const MAX_PITCH_DEG = 84;
const CLEARANCE_M = 0.45;
const EASE_MS = 110;
const BOOM_SAMPLES = 8;
/** Indoors the boom is lower and flatter, to pass under beams and lintels. */
const DUCK_DEG = 4.5;
const DUCK_MS = 300;
/** The pivot keeps a little more room than the eye needs, so that the boom starts in the clear. */
const PIVOT_RADIUS_M = EYE_RADIUS_M + 0.02;
/** From the eye to the pivot. */
const HIDDEN_WITHIN_M = 0.6;
const OPAQUE_BEYOND_M = 1;

/** Positive pitch looks down. */
export function gazeOf(headingDeg: number, pitchDeg: number): Vec3 {
  return toward(headingDeg, -pitchDeg);
}

export class ChaseCamera {
  #mode: keyof typeof MODES = 'chase';
  /** What the player has asked for. The heading is measured from the subject's own. */
  #wanted: Rig = { ...MODES.chase };
  #eased: Rig | undefined;
  /** From 0 outdoors to 1 indoors. */
  #ducked: number | undefined;
  readonly #boom = new CameraBoom();

  /** Positive yaw turns the view to the right, and positive pitch looks further down. */
  orbit(yawDeg: number, pitchDeg: number): void {
    const wanted = this.#wanted;
    wanted.headingDeg += yawDeg;
    wanted.pitchDeg = clamp(wanted.pitchDeg + pitchDeg, -MAX_PITCH_DEG, MAX_PITCH_DEG);
  }

  /** Multiplies the distance: above 1 backs away. */
  zoom(factor: number): void {
    if (this.#mode === 'firstPerson') {
      if (factor <= 1) return;
      this.#mode = 'chase';
    }
    this.#wanted.distanceM = clamp(this.#wanted.distanceM * factor, MIN_DISTANCE_M, MAX_DISTANCE_M);
  }

  /** Swings round behind the subject, and gives the angle by which it was off. */
  straighten(): number {
    const offDeg = this.#wanted.headingDeg;
    this.#wanted.headingDeg = 0;
    return offDeg;
  }

  reset(): void {
    this.#switchTo('chase');
  }

  toggleFirstPerson(): void {
    this.#switchTo(this.#mode === 'firstPerson' ? 'chase' : 'firstPerson');
  }

  toggleOverhead(): void {
    this.#switchTo(this.#mode === 'overhead' ? 'chase' : 'overhead');
  }

  /** Makes the next shot start afresh, with no swing from the last. */
  cut(): void {
    this.#eased = this.#ducked = undefined;
    this.#boom.release();
  }

  shoot(subject: Subject, elapsedMs: number, barriers: Barriers): Shot {
    const rig = this.#ease(subject.headingDeg, elapsedMs);
    const indoors = Number(isIndoors(subject.cell));
    const ducked = this.#ducked ?? indoors;
    this.#ducked = ducked + (indoors - ducked) * easing(elapsedMs, DUCK_MS);
    const backShare = Math.min(1, rig.distanceM / MODES.chase.distanceM);
    const forward = gazeOf(rig.headingDeg, rig.pitchDeg - DUCK_DEG * this.#ducked * backShare);

    // From behind, the camera looks over the subject's head, and from within, out of its eyes.
    const pivot = pivotOf(subject, 0.93 + 0.17 * backShare * (1 - this.#ducked * 0.7), barriers);
    const boom = scale(forward, -rig.distanceM);
    const liftM = liftOverGroundM(pivot.point, boom, barriers) * (1 - this.#ducked);
    const wanted = add(add(pivot.point, boom), [0, 0, liftM]);
    const eye = this.#boom.reach(pivot, wanted, barriers, elapsedMs);

    // Lying on the ground, a camera that was asked to look up still does.
    const tiltM = rig.pitchDeg < 0 ? liftM * 0.6 : 0;
    const gaze = subtract(add(add(pivot.point, forward), [0, 0, tiltM]), wanted);
    const spareM = length(subtract(eye.point, pivot.point)) - HIDDEN_WITHIN_M;
    return {
      eye,
      pivot,
      gaze: scale(gaze, 1 / length(gaze)),
      subjectOpacity: clamp(spareM / (OPAQUE_BEYOND_M - HIDDEN_WITHIN_M), 0, 1),
    };
  }

  #switchTo(mode: keyof typeof MODES): void {
    this.#mode = mode;
    this.#wanted = { ...MODES[mode] };
  }

  #ease(subjectHeadingDeg: number, elapsedMs: number): Rig {
    const goal = { ...this.#wanted, headingDeg: this.#wanted.headingDeg + subjectHeadingDeg };
    const rig = (this.#eased ??= goal);
    const share = easing(elapsedMs, EASE_MS);
    const turnDeg = goal.headingDeg - rig.headingDeg;
    rig.headingDeg += (turnDeg - Math.round(turnDeg / 360) * 360) * share;
    rig.pitchDeg += (goal.pitchDeg - rig.pitchDeg) * share;
    rig.distanceM += (goal.distanceM - rig.distanceM) * share;
    return rig;
  }
}

/** A share of the way up the subject, or lower if that is in a ceiling. */
function pivotOf({ cell, feet, heightM }: Subject, share: number, barriers: Barriers): Spot {
  // Water is drawn on the ground, and a wader stands below it.
  const groundM = (isIndoors(cell) ? undefined : barriers.groundHeightM(feet)) ?? -Infinity;
  const up = (part: number): Vec3 => [
    feet[0],
    feet[1],
    Math.max(feet[2] + heightM * part, groundM + PIVOT_RADIUS_M),
  ];
  const passage = barriers.trace({ cell, point: up(0.5) }, up(share), PIVOT_RADIUS_M);
  return passage.spotAt(passage.clearM);
}

/** Rather than shorten against a hillside, the boom swings up until all of its length is clear. */
function liftOverGroundM(pivot: Vec3, boom: Vec3, barriers: Barriers): number {
  let liftM = 0;
  for (let sample = 1; sample <= BOOM_SAMPLES; sample++) {
    const share = sample / BOOM_SAMPLES;
    const point = add(pivot, scale(boom, share));
    const groundM = barriers.groundHeightM(point) ?? -Infinity;
    liftM = Math.max(liftM, (groundM - point[2]) / share + CLEARANCE_M);
  }
  return liftM;
}
