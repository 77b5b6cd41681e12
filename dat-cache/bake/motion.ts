import type {
  AnimationAsset,
  AnimationEffects,
  Clip,
  Motion,
  MotionSet,
} from '../../shared/assets/index.ts';
import { MOTION_CLASS, shortMotion } from '../../shared/motion-commands.ts';
import {
  animation,
  FLOATS_PER_FRAME,
  motionTable,
  unpackFrames,
  type Animation,
  type MotionData,
} from '../../shared/records/index.ts';
import {
  headingOf,
  length,
  RADIANS_PER_DEGREE,
  turnBetween,
  ZERO,
} from '../../shared/space/frame.ts';
import { damaged, type RecordSource } from './record-source.ts';

const EXCLUSIVE = 0x1;
/** Far above any real rate, speed or spin. Each test against it also fails for a NaN. */
const MAX_MAGNITUDE = 1000;

function mapValues<Key, From, To>(map: ReadonlyMap<Key, From>, convert: (value: From) => To) {
  return new Map([...map].map(([key, value]) => [key, convert(value)]));
}

function byShortKey<Value>(map: ReadonlyMap<number, Value>): Map<number, Value> {
  return new Map([...map].map(([command, value]) => [shortMotion(command), value]));
}

function effectsOf({ id, rootMotion, keyframes }: Animation): AnimationEffects {
  const paces = (rootMotion ? unpackFrames(rootMotion) : []).map(({ origin, rotation }) => ({
    travel: origin,
    turnDeg: turnBetween(0, headingOf(rotation)),
  }));
  const sizes = paces.map(({ travel, turnDeg }) => length(travel) + Math.abs(turnDeg));
  if (!sizes.every((size) => size < MAX_MAGNITUDE)) {
    throw damaged('portal', id, new Error('a position frame is out of range'));
  }
  const hooked = [...keyframes.entries()].filter(([, { hooks }]) => hooks.length > 0);
  return {
    paces: sizes.some((size) => size > 0) ? paces : [],
    hooks: new Map(hooked.map(([frame, { hooks }]) => [frame, hooks])),
  };
}

/** Reads each animation of a table once, however many clips are cut from it. */
class ClipCutter {
  readonly effects = new Map<number, AnimationEffects>();
  readonly #frameCounts = new Map<number, number>();
  readonly #source: RecordSource;

  constructor(source: RecordSource) {
    this.#source = source;
  }

  /** Leaves out a clip that can't be played. */
  cut(clips: MotionData['clips']): Clip[] {
    return clips.flatMap((clip) => {
      const last = this.#frameCount(clip.animation) - 1;
      if (last < 0 || !(Math.abs(clip.framesPerS) < MAX_MAGNITUDE)) return [];
      const lowFrame = Math.max(0, Math.min(clip.lowFrame, last));
      const highFrame = clip.highFrame < 0 ? last : Math.min(clip.highFrame, last);
      return { ...clip, lowFrame, highFrame: Math.max(lowFrame, highFrame) };
    });
  }

  #frameCount(id: number): number {
    const count = this.#frameCounts.get(id) ?? this.#source.tolerate(() => this.#read(id)) ?? 0;
    this.#frameCounts.set(id, count);
    return count;
  }

  #read(id: number): number {
    const record = this.#source.need('portal', animation, id);
    const effects = effectsOf(record);
    if (effects.paces.length + effects.hooks.size > 0) this.effects.set(id, effects);
    return record.frameCount;
  }
}

function motionOf(data: MotionData, cutter: ClipCutter): Motion {
  const { velocity = ZERO, omega = ZERO } = data;
  const clips = cutter.cut(data.clips);
  const sane = length(velocity) + length(omega) < MAX_MAGNITUDE;
  return {
    clips,
    velocity: sane ? velocity : ZERO,
    turnDegPerS: sane && omega[2] !== 0 ? -omega[2] / RADIANS_PER_DEGREE : 0,
    exclusive: (data.bits & EXCLUSIVE) !== 0,
    damaged: !sane || clips.length < data.clips.length,
  };
}

export function bakeMotion(source: RecordSource, id: number): MotionSet {
  const table = source.need('portal', motionTable, id);
  const cutter = new ClipCutter(source);
  const linked = [...table.links.values()].flatMap((onward) => [...onward.keys()]);
  return {
    defaultStance: shortMotion(table.defaultStance),
    stanceDefaults: byShortKey(mapValues(table.stanceDefaults, shortMotion)),
    cycles: mapValues(table.cycles, (data) => motionOf(data, cutter)),
    modifiers: mapValues(table.modifiers, (data) => motionOf(data, cutter)),
    links: mapValues(table.links, (onward) =>
      byShortKey(mapValues(onward, ({ clips }) => cutter.cut(clips))),
    ),
    actions: new Set(linked.filter((command) => command & MOTION_CLASS.action).map(shortMotion)),
    effects: cutter.effects,
  };
}

export function bakeAnimation(source: RecordSource, id: number): AnimationAsset {
  const { partCount, frameCount, keyframes } = source.need('portal', animation, id);
  const stride = partCount * FLOATS_PER_FRAME;
  const poses = new Float32Array(frameCount * stride);
  keyframes.forEach(({ partFrames }, frame) => poses.set(partFrames, frame * stride));
  return { frameCount, partCount, poses };
}
