// Grades the region's daylight, so that any DATs give a warm sun, cool shade and a clear sky.

import type { Daylight } from '../../shared/assets/landscape.ts';
import type { Rgb } from '../../shared/assets/model.ts';
import { RADIANS_PER_DEGREE, type Vec3 } from '../../shared/space/frame.ts';

export interface Atmosphere {
  readonly sunDirection: Vec3;
  readonly sunlight: Rgb;
  /** Ambient light on what faces up, and on what faces down. */
  readonly skylight: Rgb;
  readonly bounce: Rgb;
  readonly horizon: Rgb;
  readonly zenith: Rgb;
}

const FAIR: Daylight = {
  sunHeadingDeg: 140,
  sunPitchDeg: 42,
  sunlight: [0.57, 0.47, 0.3],
  ambient: [0.57, 0.64, 0.79],
  fog: [0.8, 0.88, 0.95],
};
const ZENITH: Rgb = [0.24, 0.47, 0.84];
/** A lower sun outruns the shadow map, and a higher one flattens the hills. */
const MIN_PITCH_DEG = 30;
const MAX_PITCH_DEG = 55;
/** How far the region's colours pull ours. */
const REGION_SHARE = 0.25;

const DARK: Rgb = [0, 0, 0];
const GLOOM: Rgb = [0.03, 0.035, 0.06];

/** Where the outdoors can't be seen. Only its fog shows, since lamps give all of the light. */
export const UNDERGROUND: Atmosphere = {
  sunDirection: [0.48, 0.36, 0.8],
  sunlight: DARK,
  skylight: DARK,
  bounce: DARK,
  horizon: GLOOM,
  zenith: GLOOM,
};

export function atmosphereOf(daylight: Daylight = FAIR): Atmosphere {
  const pitchDeg = Math.max(MIN_PITCH_DEG, Math.min(MAX_PITCH_DEG, daylight.sunPitchDeg));
  const pitch = pitchDeg * RADIANS_PER_DEGREE;
  const heading = daylight.sunHeadingDeg * RADIANS_PER_DEGREE;
  const level = Math.cos(pitch);
  const skylight = tinted(FAIR.ambient, daylight.ambient);
  return {
    sunDirection: [Math.sin(heading) * level, Math.cos(heading) * level, Math.sin(pitch)],
    sunlight: tinted(FAIR.sunlight, daylight.sunlight),
    skylight,
    bounce: [skylight[0] * 1.05, skylight[1] * 0.9, skylight[2] * 0.68],
    horizon: tinted(FAIR.fog, daylight.fog),
    zenith: ZENITH,
  };
}

/** Our colour, as bright as ever, but leaning to the hue of theirs. */
function tinted(ours: Rgb, theirs: Rgb): Rgb {
  const sum = ([red, green, blue]: Rgb) => red + green + blue;
  if (!(sum(theirs) > 0)) return ours;
  const gain = sum(ours) / sum(theirs);
  const channel = (n: 0 | 1 | 2) => ours[n] + (theirs[n] * gain - ours[n]) * REGION_SHARE;
  return [channel(0), channel(1), channel(2)];
}
