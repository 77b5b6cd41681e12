// Decides what the camera looks at, and so where the floating origin lies.

import type { Vantage } from '../../shared/ipc/views.ts';
import {
  add,
  headingOf,
  headingOfVector,
  headingRotation,
  length,
  subtract,
  turnBetween,
  type Vec3,
} from '../../shared/space/frame.ts';
import {
  displacement,
  isIndoors,
  landblockOf,
  landblockOffset,
  outdoorPosition,
  type Position,
} from '../../shared/space/position.ts';
import { ChaseCamera, type Shot } from './chase-camera.ts';
import type { Shown } from './entities/roster.ts';
import { Track } from './entities/track.ts';
import { FreeCamera } from './free-camera.ts';
import { OUTDOORS, type Barriers } from './solids/barriers.ts';

/** A subject that is put down nearer than this to where it was has not gone anywhere. */
const SAME_PLACE_M = 3;
/** What is kept in view may stray this far from its middle. */
const IN_VIEW_DEG = 25;

export type CameraControls = Omit<ChaseCamera, 'cut' | 'shoot'>;

const isNear = (a: Position, b: Position) => length(displacement(a, b)) < SAME_PLACE_M;

function viewHeadingDeg(subject: Position, kept: Position | undefined): number {
  const ownDeg = headingOf(subject.rotation);
  const offDeg = kept ? turnBetween(ownDeg, headingOfVector(displacement(subject, kept))) : 0;
  return ownDeg + Math.sign(offDeg) * Math.max(0, Math.abs(offDeg) - IN_VIEW_DEG);
}

export class Director {
  followed: number | undefined;
  /** The camera swings round the subject as far as it must to have this entity in view. */
  keptInView: number | undefined;
  /** Stands in for the followed entity while that is not shown, or is shown somewhere else. */
  vantage: Vantage | null = null;
  readonly controls: CameraControls;
  readonly #chase = new ChaseCamera();
  #free: FreeCamera | undefined;
  #source: Track | Vantage | undefined;
  #subject: Position | undefined;
  #kept: Position | undefined;
  #lastSeen: Position | undefined;
  #origin = 0;
  #shot: Shot = {
    eye: { cell: OUTDOORS, point: [0, 0, 100] },
    pivot: { cell: OUTDOORS, point: [0, 0, 100] },
    gaze: [0, 0.98, 0.2],
    subjectOpacity: 1,
  };

  constructor() {
    const chase = this.#chase;
    this.controls = {
      orbit: (yawDeg, pitchDeg) => (this.#free ?? chase).orbit(yawDeg, pitchDeg),
      zoom: (factor) => chase.zoom(factor),
      straighten: () => chase.straighten(),
      reset: () => chase.reset(),
      toggleFirstPerson: () => chase.toggleFirstPerson(),
      toggleOverhead: () => chase.toggleOverhead(),
    };
  }

  /** The landblock from whose corner the scene is measured. */
  get origin(): number {
    return this.#origin;
  }

  get shot(): Shot {
    return this.#shot;
  }

  /** Where the followed entity or the vantage is in this frame. */
  get subject(): Position | undefined {
    return this.#subject;
  }

  /** What the next shot will be near, in the scene's own space. */
  get focus(): Vec3 {
    if (this.#free || !this.#subject) return this.#shot.pivot.point;
    const { cell, origin } = this.#subject;
    return add(origin, landblockOffset(this.#origin, landblockOf(cell)));
  }

  /** At the subject's head, or a free camera's eye, and turned as the camera is. */
  get listener(): Position | undefined {
    const { pivot, gaze } = this.#shot;
    if (!this.#lastSeen) return undefined;
    const rotation = headingRotation(headingOfVector(gaze));
    if (!isIndoors(pivot.cell)) {
      return outdoorPosition(this.#origin, { origin: pivot.point, rotation });
    }
    const origin = subtract(pivot.point, landblockOffset(this.#origin, landblockOf(pivot.cell)));
    return { cell: pivot.cell, origin, rotation };
  }

  setFree(free: boolean): void {
    if (!free && this.#free) this.#chase.cut();
    this.#free = free ? (this.#free ?? new FreeCamera(this.#shot)) : undefined;
  }

  fly(forward: number, right: number, up: number, elapsedMs: number): void {
    this.#free?.fly(forward, right, up, elapsedMs);
  }

  clear(): void {
    this.followed = this.#source = this.#subject = this.#lastSeen = this.#free = undefined;
    this.vantage = null;
    this.#chase.reset();
  }

  /**
   * Finds the subject, and says whether it has been put somewhere new. With none, the origin and
   * the camera stay where they were.
   */
  locate(roster: ReadonlyMap<number, Shown>, timeMs: number): boolean {
    const site = this.followed === undefined ? undefined : roster.get(this.followed)?.site;
    const track = site instanceof Track ? site : undefined;
    const { vantage } = this;
    const source = track && (!vantage || isNear(track.latest, vantage.position)) ? track : vantage;
    this.#subject = source instanceof Track ? source.at(timeMs) : source?.position;
    if (!source || !this.#subject) return false;
    const kept = this.keptInView === undefined ? undefined : roster.get(this.keptInView)?.site;
    this.#kept = kept instanceof Track && kept !== source ? kept.at(timeMs) : undefined;

    const before = this.#lastSeen;
    const arrived = source !== this.#source && !(before && isNear(before, this.#subject));
    const origin = landblockOf((source instanceof Track ? source.latest : source.position).cell);
    if (arrived) this.#chase.cut();
    this.#free?.shift(landblockOffset(origin, this.#origin));
    this.#source = source;
    this.#lastSeen = this.#subject;
    this.#origin = origin;
    return arrived;
  }

  aim(heightM: number, barriers: Barriers, elapsedMs: number): void {
    if (this.#free) this.#shot = this.#free.shoot(barriers);
    if (this.#free || !this.#subject) return;
    const headingDeg = viewHeadingDeg(this.#subject, this.#kept);
    const subject = { cell: this.#subject.cell, feet: this.focus, headingDeg, heightM };
    this.#shot = this.#chase.shoot(subject, elapsedMs, barriers);
  }
}
