import { motionKey } from '../records/motion-table.ts';
import type { Vec3 } from '../space/frame.ts';

/** A stretch of one Animation. */
export interface Clip {
  readonly animation: number;
  readonly lowFrame: number;
  /** Included in the clip. -1 stands for the last frame. */
  readonly highFrame: number;
  /** Negative plays from the high frame to the low. */
  readonly framesPerS: number;
}

export interface Motion {
  /** Played one after another. */
  readonly clips: readonly Clip[];
  /** Metres a second in the body's own axes, on top of any travel in the animations. */
  readonly velocity: Vec3;
  /** Radians a second. */
  readonly omega: Vec3;
}

/** A motion table. Stances and commands are the low 16 bits of their full values. */
export interface MotionSet {
  readonly defaultStance: number;
  /** The command that each stance rests in. */
  readonly stanceDefaults: ReadonlyMap<number, number>;
  /** By `motionKey`. */
  readonly cycles: ReadonlyMap<number, Motion>;
  /** By `motionKey`. Stance 0 holds those that suit every stance. */
  readonly modifiers: ReadonlyMap<number, Motion>;
}

/** A command's cycle in this stance, or else in the default one, or else the cycle of resting. */
export function findCycle(set: MotionSet, stance: number, command: number): Motion | undefined {
  const cycle = (of: number, wanted: number | undefined) =>
    wanted === undefined ? undefined : set.cycles.get(motionKey(of, wanted));
  return (
    cycle(stance, command) ??
    cycle(set.defaultStance, command) ??
    cycle(stance, set.stanceDefaults.get(stance)) ??
    cycle(set.defaultStance, set.stanceDefaults.get(set.defaultStance))
  );
}

export interface AnimationAsset {
  readonly frameCount: number;
  readonly partCount: number;
  /** Every part's frame in the model's space, packed as `packFrames` does, key after key. */
  readonly poses: Float32Array;
}
