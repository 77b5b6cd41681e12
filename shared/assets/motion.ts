import type { Hook } from '../records/hook.ts';
import type { Vec3 } from '../space/frame.ts';

/** A stretch of one Animation. Both of its frames exist, and both are played. */
export interface Clip {
  readonly animation: number;
  readonly lowFrame: number;
  readonly highFrame: number;
  /** Negative plays from the high frame to the low. Zero holds the low frame. */
  readonly framesPerS: number;
}

export function framesIn({ lowFrame, highFrame }: Clip): number {
  return highFrame - lowFrame + 1;
}

/** The frame of its animation that a clip shows after `played` whole frames. */
export function frameAfter(clip: Clip, played: number): number {
  return clip.framesPerS < 0 ? clip.highFrame - played : clip.lowFrame + played;
}

export interface Motion {
  /** Played one after another. Of a cycle's, only the last repeats. */
  readonly clips: readonly Clip[];
  /** Metres a second in the body's own axes, on top of any travel in the animations. */
  readonly velocity: Vec3;
  /** Degrees a second, clockwise. */
  readonly turnDegPerS: number;
  /** No modifier applies while this cycle plays. */
  readonly exclusive: boolean;
  /** Some of it could not be read, so it may not travel as it should. */
  readonly damaged: boolean;
}

/** How far one frame of an animation carries the body, in its own axes, and then turns it. */
export interface Pace {
  readonly travel: Vec3;
  /** Clockwise. */
  readonly turnDeg: number;
}

/** What an animation does, as opposed to how it looks. */
export interface AnimationEffects {
  /** By frame. Empty for an animation that stays on the spot. */
  readonly paces: readonly Pace[];
  /** By frame. */
  readonly hooks: ReadonlyMap<number, readonly Hook[]>;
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
  /** By the `motionKey` of what is playing, then by what follows. Command 0 stands for any. */
  readonly links: ReadonlyMap<number, ReadonlyMap<number, readonly Clip[]>>;
  /** The commands that are played once, as links, and not held. */
  readonly actions: ReadonlySet<number>;
  /** By animation, for those that have any. */
  readonly effects: ReadonlyMap<number, AnimationEffects>;
}

export interface AnimationAsset {
  readonly frameCount: number;
  readonly partCount: number;
  /** Every part's frame in the model's space, packed as `packFrames` does, key after key. */
  readonly poses: Float32Array;
}
