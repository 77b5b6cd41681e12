import type { AnimationAsset, Motion, MotionSet } from '../../shared/assets/index.ts';
import {
  animation,
  FLOATS_PER_FRAME,
  motionTable,
  type MotionData,
} from '../../shared/records/index.ts';
import { ZERO } from '../../shared/space/frame.ts';
import type { RecordSource } from './record-source.ts';

const ordinal = (command: number) => command & 0xffff;

export function bakeMotion(source: RecordSource, id: number): MotionSet {
  const table = source.need('portal', motionTable, id);
  return {
    defaultStance: ordinal(table.defaultStance),
    stanceDefaults: new Map(
      [...table.stanceDefaults].map(([stance, command]) => [ordinal(stance), ordinal(command)]),
    ),
    cycles: motionsOf(table.cycles),
    modifiers: motionsOf(table.modifiers),
  };
}

function motionsOf(records: ReadonlyMap<number, MotionData>): Map<number, Motion> {
  return new Map(
    [...records].map(([key, { clips, velocity = ZERO, omega = ZERO }]) => [
      key,
      { clips, velocity, omega },
    ]),
  );
}

export function bakeAnimation(source: RecordSource, id: number): AnimationAsset {
  const { partCount, frameCount, keyframes } = source.need('portal', animation, id);
  const stride = partCount * FLOATS_PER_FRAME;
  const poses = new Float32Array(frameCount * stride);
  keyframes.forEach(({ partFrames }, frame) => poses.set(partFrames, frame * stride));
  return { frameCount, partCount, poses };
}
