// What a day group shows at one time of day, by retail's rules.

import type { Rgb } from '../assets/model.ts';
import type { DayGroup, Daylight, SkyChange, SkyObject, SkyTime } from '../assets/sky.ts';
import { lerp } from '../scalar.ts';
import {
  compose,
  headingRotation,
  RADIANS_PER_DEGREE,
  type Quat,
  type Vec3,
} from '../space/frame.ts';

/** The two times of day on either side of a moment, and how far it is from one to the other. */
interface Bracket {
  readonly from: SkyTime;
  readonly to: SkyTime;
  readonly share: number;
}

export interface SkyPose extends Pick<SkyChange, 'opacity' | 'luminosity' | 'diffusion'> {
  /** 0 while the object is away. */
  readonly model: number;
  readonly rotation: Quat;
}

export function mixRgb(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** The unit vector at a heading, clockwise from north, and a pitch above the horizon. */
export function toward(headingDeg: number, pitchDeg: number): Vec3 {
  const [heading, pitch] = [headingDeg * RADIANS_PER_DEGREE, pitchDeg * RADIANS_PER_DEGREE];
  const level = Math.cos(pitch);
  return [Math.sin(heading) * level, Math.cos(heading) * level, Math.sin(pitch)];
}

/** The last time of a day leads to the first of the next. */
function bracketOf({ times }: DayGroup, fraction: number): Bracket {
  const index = times.findLastIndex(({ begin }) => begin <= fraction);
  const from = times.at(index) ?? times[0];
  const to = times[index + 1] ?? times[0];
  const begin = index < 0 ? from.begin - 1 : from.begin;
  const end = index === times.length - 1 ? to.begin + 1 : to.begin;
  return { from, to, share: (fraction - begin) / (end - begin) };
}

/** Headings are blended as plain numbers, and so may go the long way round. */
export function daylightAt(group: DayGroup, fraction: number): Daylight {
  const { from, to, share } = bracketOf(group, fraction);
  return {
    sunHeadingDeg: lerp(from.sunHeadingDeg, to.sunHeadingDeg, share),
    sunPitchDeg: lerp(from.sunPitchDeg, to.sunPitchDeg, share),
    sunlight: mixRgb(from.sunlight, to.sunlight, share),
    ambient: mixRgb(from.ambient, to.ambient, share),
    fog: mixRgb(from.fog, to.fog, share),
    fogStartM: lerp(from.fogStartM, to.fogStartM, share),
    fogEndM: lerp(from.fogEndM, to.fogEndM, share),
  };
}

/** One for each of the group's objects. */
export function posesAt(group: DayGroup, fraction: number): SkyPose[] {
  const { from, to, share } = bracketOf(group, fraction);
  return group.objects.map((object, index) => {
    const now = from.changes.find((change) => change.object === index);
    const next = to.changes.find((change) => change.object === index);
    // A share applies only while the times on both sides give one.
    const blended = (start: number | undefined, end: number | undefined) =>
      start === undefined || end === undefined ? undefined : lerp(start, end, share);
    const progress = progressOf(object, fraction);
    const own = progress === undefined ? 0 : object.model;
    const angleDeg = lerp(object.beginAngleDeg, object.endAngleDeg, progress ?? 0);
    const half = (angleDeg * RADIANS_PER_DEGREE) / 2;
    const swing: Quat = [0, -Math.sin(half), 0, Math.cos(half)];
    return {
      model: now && now.model !== 0 ? now.model : own,
      rotation: compose(swing, headingRotation(now?.headingDeg ?? 0)),
      opacity: blended(now?.opacity, next?.opacity),
      luminosity: blended(now?.luminosity, next?.luminosity),
      diffusion: blended(now?.diffusion, next?.diffusion),
    };
  });
}

/** Undefined outside the object's times, which never span midnight. */
function progressOf({ begin, end }: SkyObject, fraction: number): number | undefined {
  if (begin === end) return 0;
  return begin <= fraction && fraction < end ? (fraction - begin) / (end - begin) : undefined;
}
