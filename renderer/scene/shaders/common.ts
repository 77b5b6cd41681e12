// GLSL that all shaders share. Colours stay in display space throughout, as the DATs' art assumes.

export interface Shader {
  readonly name: string;
  readonly attributes: readonly string[];
  readonly uniforms: readonly string[];
  readonly samplers: readonly string[];
  readonly vertex: string;
  readonly fragment: string;
}

/** One array holds all that is the same for a whole frame, a vector to each name. */
export const FRAME_UNIFORMS = 'frame';

const SLOTS = {
  eye: 'xyz',
  sunDirection: 'xyz',
  /** The rest of `Atmosphere`. */
  glowDirection: 'xyz',
  sunlight: 'xyz',
  sunGlint: 'xyz',
  skylight: 'xyz',
  bounce: 'xyz',
  horizon: 'xyz',
  zenith: 'xyz',
  darkness: 'x',
  /** Where fog begins and hides all, in metres: the fog at the land's edge, then the region's. */
  fogRange: 'xyzw',
  /** Where the floating origin lies in the noise's repeat, in metres, and the time in seconds. */
  drift: 'xyz',
  /** Rows of the matrix from the scene to the shadow map's clip space. */
  shadowX: 'xyzw',
  shadowY: 'xyzw',
  shadowZ: 'xyzw',
  /** The size of a shadow texel, in metres and in the map. */
  shadowTexel: 'xy',
} as const;

export type FrameValues = Record<keyof typeof SLOTS, readonly number[]>;

const NAMES = Object.keys(SLOTS) as (keyof typeof SLOTS)[];

export const FRAME_VECTORS = NAMES.length;

export function writeFrame(out: Float32Array, values: FrameValues): void {
  NAMES.forEach((name, slot) => out.set(values[name], slot * 4));
}

/** Every scale that the noise is sampled at divides this, and so does a landblock. */
export const NOISE_REPEAT_M = 3072;
/** Every speed of drift brings the noise back to its start after this long. */
export const DRIFT_REPEAT_S = 2000;

export const PRELUDE = /* glsl */ `
precision highp float;
uniform vec4 ${FRAME_UNIFORMS}[${FRAME_VECTORS}];
${NAMES.map((name, slot) => `#define ${name} ${FRAME_UNIFORMS}[${slot}].${SLOTS[name]}`).join('\n')}

vec3 skyColour(vec3 ray) {
  float low = 1.0 - clamp(ray.z, 0.0, 1.0);
  low *= low;
  low *= low;
  float glow = max(dot(ray, glowDirection), 0.0);
  glow *= glow;
  return mix(zenith, horizon, low) + sunlight * vec3(0.35, 0.3, 0.13) * glow * glow;
}

// Fog takes the colour of the sky behind it, so that the far edge of the land melts away.
vec4 fogAt(vec3 point) {
  vec3 ray = point - eye;
  float distanceM = length(ray);
  float haze = clamp((distanceM - fogRange.z) / (fogRange.w - fogRange.z), 0.0, 1.0);
  float wall = smoothstep(fogRange.x, fogRange.y, length(ray.xy));
  return vec4(skyColour(ray / distanceM), mix(haze, 1.0, wall));
}

vec3 toShadowClip(vec3 point) {
  vec4 whole = vec4(point, 1.0);
  return vec3(dot(shadowX, whole), dot(shadowY, whole), dot(shadowZ, whole));
}

vec3 ambientOn(vec3 facing) {
  return mix(bounce, skylight, facing.z * 0.5 + 0.5);
}
`;

export const SHADOW_LOOKUP = /* glsl */ `
uniform highp sampler2DShadow shadowMap;

// 1 in full sun. Shadows fade out towards the edge of the map.
float sunShare(vec3 clip) {
  float edge = max(abs(clip.x), abs(clip.y));
  if (edge >= 1.0) return 1.0;
  vec3 at = clip * 0.5 + 0.5;
#ifdef SOFT_SHADOWS
  vec3 along = vec3(0.9, 0.4, 0.0) * shadowTexel.y;
  vec3 across = vec3(-along.y, along.x, 0.0);
  float lit = 0.25 * (textureLod(shadowMap, at + along, 0.0) + textureLod(shadowMap, at - along, 0.0)
    + textureLod(shadowMap, at + across, 0.0) + textureLod(shadowMap, at - across, 0.0));
#else
  float lit = textureLod(shadowMap, at, 0.0);
#endif
  return mix(lit, 1.0, smoothstep(0.8, 1.0, edge));
}
`;
