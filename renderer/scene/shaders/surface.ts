import { PRELUDE, SHADOW_LOOKUP, type Shader } from './common.ts';
import { INDOOR_LIGHT, LAMP_UNIFORMS } from './indoor-light.ts';

const INSTANCE = /* glsl */ `
attribute vec3 position;
attribute vec2 uv;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
varying vec2 vUv;

vec3 placed() {
  return mat3(world0.xyz, world1.xyz, world2.xyz) * position + world3.xyz;
}
`;

/** Below a half, so that leaves do not thin out in the smaller mipmaps. */
const CUTOUT_ALPHA = '0.4';

const VARYINGS = /* glsl */ `
varying vec4 vAmbientAndSun;
varying vec4 vShadowAndOpacity;
varying vec4 vFog;
#ifdef LAMPS
varying vec4 vPointAndShelter;
varying vec3 vFacing;
#endif
`;

export const SURFACE_SHADER: Shader = {
  name: 'surface',
  attributes: ['position', 'normal', 'uv'],
  uniforms: ['tint', 'luminosity', LAMP_UNIFORMS],
  samplers: ['picture', 'shadowMap'],
  vertex: /* glsl */ `${PRELUDE}${INSTANCE}${VARYINGS}
attribute vec3 normal;
uniform mat4 viewProjection;

void main() {
  vec3 point = placed();
  vec3 stretch = vec3(dot(world0.xyz, world0.xyz), dot(world1.xyz, world1.xyz), dot(world2.xyz, world2.xyz));
  vec3 facing = normalize(mat3(world0.xyz, world1.xyz, world2.xyz) * (normal / stretch));
  float towardSun = dot(facing, sunDirection);
#ifdef CUTOUT
  // Light comes through leaves.
  float sun = 0.55 + 0.45 * towardSun;
#else
  float sun = clamp(towardSun * 1.1 + 0.08, 0.0, 1.0);
#endif
  // Blue from the open sky, and a little more on whatever faces the viewer, keep shade lively.
  float fill = 0.92 + 0.18 * max(dot(facing, normalize(eye - point)), 0.0);
  vec3 openSky = horizon * horizon * 0.24 * (1.0 - smoothstep(-0.6, 0.3, towardSun));
  vAmbientAndSun = vec4(ambientOn(facing) * fill + openSky, sun);
  vec3 lifted = point + (facing * 1.6 + sunDirection * 1.4) * shadowTexel.x;
  vShadowAndOpacity = vec4(toShadowClip(lifted), world0.w);
  vFog = fogAt(point);
#ifdef LAMPS
  vPointAndShelter = vec4(point, world1.w);
  vFacing = facing;
#endif
  vUv = uv;
  gl_Position = viewProjection * vec4(point, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}${SHADOW_LOOKUP}${VARYINGS}
uniform sampler2D picture;
uniform vec4 tint;
uniform float luminosity;
varying vec2 vUv;
#ifdef LAMPS
${INDOOR_LIGHT}
#endif

void main() {
  vec4 paint = tint;
#ifdef TEXTURED
  paint *= texture2D(picture, vUv);
#endif
#ifdef CUTOUT
  if (paint.a < ${CUTOUT_ALPHA}) discard;
#endif
#ifdef DISSOLVE
  // Leaving out an even scatter of pixels needs no sorting, and shows no part through another.
  if (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) > vShadowAndOpacity.w) discard;
#endif
  vec3 light = vAmbientAndSun.rgb + sunlight * vAmbientAndSun.a * sunShare(vShadowAndOpacity.xyz);
#ifdef LAMPS
  float shelter = vPointAndShelter.w;
  vec3 indoors = indoorLight(vPointAndShelter.xyz, normalize(vFacing), max(shelter - 1.0, 0.0));
  light = mix(light, indoors, min(shelter, 1.0));
#endif
  vec3 colour = paint.rgb * mix(light, max(light, vec3(1.1)), luminosity);
  float opacity = paint.a * vShadowAndOpacity.w;
#ifdef BLEND_opaque
  opacity = 1.0;
#endif
#ifdef BLEND_additive
  gl_FragColor = vec4(colour * (1.0 - vFog.a), opacity);
#else
  gl_FragColor = vec4(mix(colour, vFog.rgb, vFog.a), opacity);
#endif
}`,
};

export const CASTER_SHADER: Shader = {
  name: 'caster',
  attributes: ['position', 'uv'],
  uniforms: [],
  samplers: ['picture'],
  vertex: /* glsl */ `${PRELUDE}${INSTANCE}
void main() {
  vUv = uv;
  gl_Position = vec4(toShadowClip(placed()), 1.0);
}`,
  fragment: /* glsl */ `precision highp float;
uniform sampler2D picture;
varying vec2 vUv;

void main() {
#ifdef CUTOUT
  if (texture2D(picture, vUv).a < ${CUTOUT_ALPHA}) discard;
#endif
  gl_FragColor = vec4(1.0);
}`,
};

export const HOLE_SHADER: Shader = {
  name: 'hole',
  attributes: ['position'],
  uniforms: [],
  samplers: [],
  vertex: /* glsl */ `precision highp float;
attribute vec3 position;
attribute vec4 world3;
uniform mat4 viewProjection;

void main() {
  gl_Position = viewProjection * vec4(position + world3.xyz, 1.0);
}`,
  fragment: /* glsl */ `precision highp float;

void main() {
  gl_FragColor = vec4(1.0);
}`,
};
