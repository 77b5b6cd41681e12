// How light falls on an object's surface, wherever its vertices and its paint come from.

import { PRELUDE, SHADOW_LOOKUP } from './common.ts';
import { INDOOR_LIGHT, LAMPLIGHT, LAMPS_PER_HALF } from './indoor-light.ts';

/** Below a half, so that leaves do not thin out in the smaller mipmaps. */
export const CUTOUT_ALPHA = '0.4';

const VARYINGS = /* glsl */ `
varying vec4 vAmbientAndSun;
varying vec3 vShadow;
varying vec4 vFog;
varying vec4 vPointAndShelter;
varying vec3 vFacing;
varying vec2 vHiddenLamps;
`;

export const SURFACE_VERTEX = /* glsl */ `${PRELUDE}${VARYINGS}
uniform mat4 viewProjection;

// A stretch that leans a surface one way leans its normal the other.
vec3 facingOf(mat3 turn, vec3 normal) {
  vec3 stretch = vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2]));
  return normalize(turn * (normal / stretch));
}

void placeSurface(vec3 point, vec3 facing, float leafy, float shelter) {
  float towardSun = dot(facing, sunDirection);
  // Light comes through leaves.
  float sun = mix(clamp(towardSun * 1.1 + 0.08, 0.0, 1.0), 0.55 + 0.45 * towardSun, leafy);
  // Blue from the open sky, and a little more on whatever faces the viewer, keep shade lively.
  float fill = 0.92 + 0.18 * max(dot(facing, normalize(eye - point)), 0.0);
  vec3 openSky = horizon * horizon * 0.24 * (1.0 - smoothstep(-0.6, 0.3, towardSun));
  vAmbientAndSun = vec4(ambientOn(facing) * fill + openSky, sun);
  vShadow = toShadowClip(point + (facing * 1.6 + sunDirection * 1.4) * shadowTexel.x);
  vFog = fogAt(point);
  vPointAndShelter = vec4(point, shelter);
  vFacing = facing;
  vHiddenLamps = vec2(0.0);
  gl_Position = viewProjection * vec4(point, 1.0);
}
`;

export const SURFACE_FRAGMENT = /* glsl */ `${PRELUDE}${SHADOW_LOOKUP}${VARYINGS}${INDOOR_LIGHT}${LAMPLIGHT}
// Before fog.
vec3 lit(vec3 paint, float luminosity, float diffuse) {
  vec3 point = vPointAndShelter.xyz;
  vec3 facing = normalize(vFacing);
  float shelter = vPointAndShelter.w;
  vec3 light = vec3(0.0);
  if (shelter < 0.999) {
    light = vAmbientAndSun.rgb + sunlight * vAmbientAndSun.a * sunShare(vShadow);
    light += lamplight(point, facing);
  }
  if (shelter > 0.0) {
    ivec2 hidden = ivec2(vHiddenLamps + 0.5);
    vec3 indoors = indoorLight(point, facing, max(shelter - 1.0, 0.0), hidden.x | (hidden.y << ${LAMPS_PER_HALF}));
    light = mix(light, indoors, min(shelter, 1.0));
  }
  light *= diffuse;
  return paint * mix(light, max(light, vec3(1.1)), luminosity);
}
`;
