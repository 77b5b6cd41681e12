// Turns poses into animations, and keeps the cycles and links of a motion table.

import { MOTION } from '../../../../shared/motion-commands.ts';
import { motionKey, type MotionData } from '../../../../shared/records/index.ts';
import type { Frame, Vec3 } from '../../../../shared/space/frame.ts';
import { smoothstep } from '../art/colour.ts';
import type { Cue } from '../effects/emitter.ts';
import { FRAMES_PER_S } from '../mesh/parts.ts';
import { itemAt } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import type { Pose } from './skeleton.ts';

/** What happens at shares of the way through an animation. */
export type Cues = readonly (readonly [share: number, Cue])[];

export interface Loop<P> {
  readonly frames: number;
  /** Metres a second to the right and forward. */
  readonly travel?: Vec3;
  readonly poseAt: (phase: number) => P;
}

/** Where each part is in a pose, or `amount` of the way from it to another. */
type Rig<P> = (pose: P, toward?: P, amount?: number) => Frame[];

export class Choreography<P extends object = Pose> {
  readonly cycles = new Map<number, MotionData>();
  readonly links = new Map<number, Map<number, MotionData>>();
  readonly #records: PortalRecords;
  readonly #rig: Rig<P>;

  constructor(records: PortalRecords, rig: Rig<P>) {
    this.#rig = rig;
    this.#records = records;
  }

  loop({ frames, travel, poseAt }: Loop<P>, cues: Cues = []): MotionData {
    return this.#animate(frames, (n) => this.#rig(poseAt(n / frames)), cues, travel);
  }

  /** Eases through the poses in turn. */
  passage(
    poses: readonly P[],
    seconds: number,
    { cues = [], travel }: { cues?: Cues | undefined; travel?: Vec3 | undefined } = {},
  ): MotionData {
    const frames = Math.round(seconds * FRAMES_PER_S);
    const partsAt = (n: number) => {
      const along = ((n + 0.5) / frames) * (poses.length - 1);
      const from = Math.floor(along);
      return this.#rig(
        itemAt(poses, from),
        itemAt(poses, from + 1),
        smoothstep(0, 1, along - from),
      );
    };
    return this.#animate(frames, partsAt, cues, travel);
  }

  link(stance: number, from: number, to: number, motion: MotionData): void {
    const key = motionKey(stance, from);
    this.links.set(key, (this.links.get(key) ?? new Map<number, MotionData>()).set(to, motion));
  }

  /** A command that keeps one pose for as long as it lasts. */
  freeze(stance: number, commands: readonly number[], pose: P): void {
    const held = this.loop({ frames: 1, poseAt: () => pose });
    for (const command of commands) this.cycles.set(motionKey(stance, command), held);
  }

  /** Commands that move from rest into a pose, and hold it until they end. */
  hold(
    stance: number,
    rest: P,
    commands: readonly number[],
    change: P,
    seconds: number,
    cues?: Cues,
  ): void {
    const pose = { ...rest, ...change };
    const into = this.passage([rest, pose], seconds, { cues });
    const outOf = this.passage([pose, rest], seconds);
    this.freeze(stance, commands, pose);
    for (const command of commands) {
      this.link(stance, MOTION.ready, command, into);
      this.link(stance, command, MOTION.ready, outOf);
    }
  }

  /** Something done once, from rest and back to it. */
  action(rest: P, changes: readonly P[], seconds: number, cues?: Cues): MotionData {
    const poses = changes.map((change) => ({ ...rest, ...change }));
    return this.passage([rest, ...poses, rest], seconds, { cues });
  }

  #animate(frames: number, partsAt: (n: number) => Frame[], cues: Cues, travel?: Vec3): MotionData {
    const stills = Array.from({ length: frames }, (_, n) => ({
      parts: partsAt(n),
      hooks: cues
        .filter(([share]) => Math.floor(share * frames) === n)
        .map(([, cue]) => this.#records.hook(cue)),
    }));
    return this.#records.motion(stills, travel);
  }
}
