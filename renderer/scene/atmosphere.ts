// Turns the region's light into the frame's. Its colours are kept. Shade and night are lifted,
// since retail cast no shadows and its darkest hours were hard to play in.

import type { Rgb } from '../../shared/assets/model.ts';
import type { Daylight } from '../../shared/assets/sky.ts';
import { clamp } from '../../shared/scalar.ts';
import { mixRgb, toward } from '../../shared/sky/hour.ts';
import { add, dot, RADIANS_PER_DEGREE, scale, type Vec3 } from '../../shared/space/frame.ts';

export interface Atmosphere {
  /** Where the sun or the moon really is. */
  readonly glowDirection: Vec3;
  readonly sunlight: Rgb;
  /** Its mirror image in water. */
  readonly sunGlint: Rgb;
  /** Ambient light on what faces up, and on what faces down. */
  readonly skylight: Rgb;
  readonly bounce: Rgb;
  readonly horizon: Rgb;
  readonly zenith: Rgb;
  /** 0 by day and 1 in the dark. */
  readonly darkness: number;
}

/** A lower sun outruns the shadow map, and the map has no sides under one that is overhead. */
const MIN_PITCH_DEG = 22;
const MAX_PITCH_DEG = 75;
/** Brightnesses. Shade is never darker than this, nor than this share of full light. */
const MIN_SHADE = 0.28;
const MIN_SHADE_SHARE = 0.48;
const MAX_LIGHT = 1.15;
/** Of the horizon, at the last of the day and once it is dark. */
const DUSK_BRIGHTNESS = 0.62;
const DARK_BRIGHTNESS = 0.2;

const NIGHT_TINT: Rgb = [0.8, 1, 1.6];
const OVERCAST_TINT: Rgb = [0.85, 0.88, 0.93];
const CLEAR_TINT: Rgb = [0.28, 0.54, 0.97];
const DARK: Rgb = [0, 0, 0];
const GLOOM: Rgb = [0.03, 0.035, 0.06];

/** Where the outdoors can't be seen. Only its fog shows, since lamps give all of the light. */
export const UNDERGROUND: Atmosphere = {
  glowDirection: [0.48, 0.36, 0.8],
  sunlight: DARK,
  sunGlint: DARK,
  skylight: DARK,
  bounce: DARK,
  horizon: GLOOM,
  zenith: GLOOM,
  darkness: 0,
};

const brightness = (colour: Rgb) => dot(colour, [0.3, 0.59, 0.11]);

/** Where light and shadows come from. A pitch past 90° is on the far side of the sky. */
export function sunDirectionOf({ sunHeadingDeg, sunPitchDeg }: Daylight): Vec3 {
  const pitch = sunPitchDeg * RADIANS_PER_DEGREE;
  const elevationDeg = Math.asin(Math.sin(pitch)) / RADIANS_PER_DEGREE;
  return toward(
    Math.cos(pitch) < 0 ? sunHeadingDeg + 180 : sunHeadingDeg,
    clamp(elevationDeg, MIN_PITCH_DEG, MAX_PITCH_DEG),
  );
}

export function atmosphereOf(daylight: Daylight): Atmosphere {
  const { ambient, sunlight, fog } = daylight;
  const [shade, sun] = [brightness(ambient), brightness(sunlight)];
  const exposure = Math.min(1, MAX_LIGHT / (shade + sun));
  const scattered = sun > 0 ? clamp((MIN_SHADE_SHARE * (shade + sun) - shade) / sun) : 0;
  const lit = scale(add(ambient, scale(sunlight, scattered)), exposure);
  const skylight = add(lit, scale(NIGHT_TINT, Math.max(0, MIN_SHADE - brightness(lit))));
  // A strong sun against the ambient light means a clear sky.
  const clearness = clamp((sun / Math.max(shade, 0.01)) * 2.5 - 0.3);
  return {
    glowDirection: toward(daylight.sunHeadingDeg, daylight.sunPitchDeg),
    sunlight: scale(sunlight, exposure * (1 - scattered)),
    sunGlint: scale(sunlight, (clearness * 0.8) / Math.max(...sunlight, 0.25)),
    skylight,
    bounce: [skylight[0] * 1.05, skylight[1] * 0.9, skylight[2] * 0.68],
    horizon: fog,
    zenith: scale(mixRgb(OVERCAST_TINT, CLEAR_TINT, clearness), brightness(fog)),
    darkness: clamp((DUSK_BRIGHTNESS - brightness(fog)) / (DUSK_BRIGHTNESS - DARK_BRIGHTNESS)),
  };
}
