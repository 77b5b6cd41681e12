// Where the eye is, given where the followed body is. It knows nothing of Babylon.

import { add, RADIANS_PER_DEGREE, scale, type Vec3 } from '../../shared/space/frame.ts';

export interface Subject {
  readonly feet: Vec3;
  readonly headingDeg: number;
  readonly heightM: number;
}

export interface Shot {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** The eye is so near that the subject would only be in the way. */
  readonly insideSubject: boolean;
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
const MAX_PITCH_DEG = 85;
const CLEARANCE_M = 0.45;
const EASE_MS = 110;
const BOOM_SAMPLES = 8;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** The share of a gap that closes in `elapsedMs`, whatever the frame rate. */
export const easing = (elapsedMs: number, easeMs: number) => 1 - Math.exp(-elapsedMs / easeMs);

export class ChaseCamera {
  #mode: keyof typeof MODES = 'chase';
  /** What the player has asked for. The heading is measured from the subject's own. */
  #wanted: Rig = { ...MODES.chase };
  #eased: Rig | undefined;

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
    this.#eased = undefined;
  }

  shoot(subject: Subject, elapsedMs: number, groundAt: (point: Vec3) => number | undefined): Shot {
    const rig = this.#ease(subject.headingDeg, elapsedMs);
    const heading = rig.headingDeg * RADIANS_PER_DEGREE;
    const pitch = rig.pitchDeg * RADIANS_PER_DEGREE;
    const level = Math.cos(pitch);
    const forward: Vec3 = [Math.sin(heading) * level, Math.cos(heading) * level, -Math.sin(pitch)];
    // From behind, the camera looks over the subject's head, and from within, out of its eyes.
    const overShare = Math.min(1, rig.distanceM / MODES.chase.distanceM);
    const head = add(subject.feet, [0, 0, subject.heightM * (0.93 + 0.17 * overShare)]);
    const behind = (share: number) => add(head, scale(forward, -rig.distanceM * share));

    // The boom swings up about the head until all of its length is clear of the ground.
    let liftM = 0;
    for (let sample = 1; sample <= BOOM_SAMPLES; sample++) {
      const share = sample / BOOM_SAMPLES;
      const point = behind(share);
      liftM = Math.max(liftM, ((groundAt(point) ?? -Infinity) - point[2]) / share + CLEARANCE_M);
    }
    // Lying on the ground, a camera that was asked to look up still does.
    const tiltM = rig.pitchDeg < 0 ? liftM : 0;
    return {
      eye: add(behind(1), [0, 0, liftM]),
      target: add(add(head, forward), [0, 0, tiltM * 0.6]),
      insideSubject: rig.distanceM < MIN_DISTANCE_M / 2,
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
