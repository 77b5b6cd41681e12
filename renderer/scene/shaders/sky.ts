import { MAX_SKY_PIECES, SKY_BLENDS } from '../../../shared/assets/sky.ts';
import { PRELUDE, type Shader } from './common.ts';

const FAR_PLANE = '0.999999';

/** One triangle that covers the screen, behind the region's objects. It stands in if there are none. */
export const BACKDROP_SHADER: Shader = {
  name: 'backdrop',
  attributes: ['position'],
  uniforms: ['bare'],
  samplers: ['noise'],
  vertex: /* glsl */ `${PRELUDE}
attribute vec3 position;
uniform mat4 viewProjection;
varying vec3 vRay;

void main() {
  mat3 rayToScreen = mat3(viewProjection[0].xyw, viewProjection[1].xyw, viewProjection[2].xyw);
  vRay = inverse(rayToScreen) * vec3(position.xy, 1.0);
  gl_Position = vec4(position.xy, ${FAR_PLANE}, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}
uniform sampler2D noise;
uniform float bare;
varying vec3 vRay;

void main() {
  vec3 ray = normalize(vRay);
  vec3 colour = skyColour(ray);
  if (bare > 0.5) {
    float offSun = 1.0 - dot(ray, glowDirection);
    float disc = 1.0 - smoothstep(0.0004, 0.0007, offSun);
    colour += sunGlint * (0.002 / (offSun + 0.003) + disc) * smoothstep(-0.02, 0.1, ray.z);
    vec2 overhead = ray.xy / (abs(ray.z) + 0.25) * 0.26 + drift.z * vec2(0.001, 0.0005);
    float density = texture2D(noise, overhead).r;
    float cover = smoothstep(0.55, 0.64, density) * smoothstep(0.02, 0.18, ray.z);
    vec3 cloud = horizon * 0.8 + sunlight * 0.6 * (1.0 - smoothstep(0.58, 0.82, density));
    colour = mix(colour, cloud, cover * 0.9);
  }
  gl_FragColor = vec4(colour, 1.0);
}`,
};

/**
 * For each piece: its rotation; its textures' shift, its height above the eye, and its opacity;
 * its luminosity or -1, its diffusion, and 1 if it goes over the land.
 */
export const PIECE_VECTORS = 3;

const VARYINGS = /* glsl */ `
varying vec4 vUvLayerAndEdge;
varying vec4 vTint;
varying vec3 vRay;
// Whether it is solid, whether it adds light, and whether the horizon's haze lies before it.
varying vec3 vKind;
`;

/** It gives premultiplied colour, so that one blend serves solid, see-through and glowing pieces. */
export const SKY_OBJECT_SHADER: Shader = {
  name: 'sky objects',
  attributes: ['position', 'normal', 'mapping', 'finish'],
  uniforms: ['pieces', 'ownAmbient', 'ownSunlight'],
  samplers: ['pictures'],
  vertex: /* glsl */ `${PRELUDE}${VARYINGS}
attribute vec3 position;
attribute vec3 normal;
attribute vec4 mapping;
attribute vec4 finish;
uniform mat4 viewProjection;
uniform vec4 pieces[${MAX_SKY_PIECES * PIECE_VECTORS}];
uniform vec3 ownAmbient;
uniform vec3 ownSunlight;

vec3 turned(vec3 vector, vec4 by) {
  return vector + 2.0 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector);
}

void main() {
  int first = int(mapping.w) * ${PIECE_VECTORS};
  vec4 rotation = pieces[first];
  vec4 state = pieces[first + 1];
  vec4 look = pieces[first + 2];
  float towardSun = max(dot(turned(normal, rotation), glowDirection), 0.0);
  vec3 light = (look.x < 0.0 ? finish.y : look.x) + ownAmbient + ownSunlight * towardSun * look.y;
  vTint = vec4(min(light, 1.0), finish.x * state.w);
  vUvLayerAndEdge = vec4(mapping.xy + state.xy, mapping.z, 1.0 - finish.w);
  vKind = vec3(
    finish.z == ${SKY_BLENDS.indexOf('opaque')}.0,
    finish.z == ${SKY_BLENDS.indexOf('additive')}.0,
    1.0 - look.z
  );
  vRay = turned(position, rotation) + vec3(0.0, 0.0, state.z);
  vec4 clip = viewProjection * vec4(vRay, 0.0);
  clip.z = clip.w * (look.z > 0.5 ? -${FAR_PLANE} : ${FAR_PLANE});
  gl_Position = state.w > 0.0 ? clip : vec4(2.0, 2.0, 2.0, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}${VARYINGS}
uniform highp sampler2DArray pictures;

void main() {
  // One sampler serves pictures that tile and pictures that stop at their edges.
  float inset = 1.0 / float(textureSize(pictures, 0).x);
  vec2 uv = vUvLayerAndEdge.xy;
  if (vUvLayerAndEdge.w > 0.5) uv = clamp(uv, inset, 1.0 - inset);
  vec4 paint = texture(pictures, vec3(uv, vUvLayerAndEdge.z));
  float opacity = max(paint.a, vKind.x) * vTint.a;

  // The lowest sky takes the fog's colour, so that the far edge of the land melts into it.
  vec3 ray = normalize(vRay);
  float haze = (1.0 - smoothstep(-0.01, mix(0.13, 0.03, vKind.y), ray.z)) * vKind.z;
  opacity *= 1.0 - haze;
  gl_FragColor = vec4(paint.rgb * vTint.rgb * opacity, opacity * (1.0 - vKind.y));
}`,
};
