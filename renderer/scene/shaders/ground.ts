import { PRELUDE, SHADOW_LOOKUP, type Shader } from './common.ts';

/** Per vertex, besides position and normal. `groundGeometry` says what each holds. */
export const GROUND_ATTRIBUTES = [
  'cell',
  'overlay0',
  'overlay1',
  'overlay2',
  'road0',
  'road1',
  'tiling',
  'wetness',
] as const;

const each = (line: (name: string) => string) => GROUND_ATTRIBUTES.map(line).join('\n');

const VARYINGS = /* glsl */ `
${each((name) => `varying vec4 v_${name};`)}
varying vec3 vPoint;
varying vec3 vNormal;
varying vec4 vFog;
`;

export const GROUND_SHADER: Shader = {
  name: 'ground',
  attributes: ['position', 'normal', ...GROUND_ATTRIBUTES],
  uniforms: ['world'],
  samplers: ['grounds', 'masks', 'noise', 'shadowMap'],
  vertex: /* glsl */ `${PRELUDE}${VARYINGS}
attribute vec3 position;
attribute vec3 normal;
${each((name) => `attribute vec4 ${name};`)}
uniform mat4 world;
uniform mat4 viewProjection;

void main() {
  ${each((name) => `v_${name} = ${name};`)}
  vPoint = position + world[3].xyz;
  vNormal = normal;
  vFog = fogAt(vPoint);
  gl_Position = viewProjection * vec4(vPoint, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}${SHADOW_LOOKUP}${VARYINGS}
uniform highp sampler2DArray grounds;
uniform highp sampler2DArray masks;
uniform sampler2D noise;

vec3 ground(float layer, float repeats) {
  return texture(grounds, vec3(v_cell.xy * repeats, layer)).rgb;
}

float kept(vec4 overlay) {
  return texture(masks, overlay.xyz).r;
}

// Alpha counts how much of the paint is water.
vec4 lay(vec4 below, vec4 overlay, float repeats, float wet) {
  return mix(vec4(ground(overlay.w, repeats), wet), below, kept(overlay));
}

vec3 water(vec3 colour, vec2 place, float wet, float sun) {
  vec4 swell = texture2D(noise, place / 48.0 + drift.z * vec2(0.011, 0.007));
  vec4 chop = texture2D(noise, place.yx / 8.0 - drift.z * vec2(0.027, 0.038));
  vec3 facing = normalize(vec3((swell.gb + chop.bg - 1.0) * 0.3, 1.0));
  vec3 ray = normalize(vPoint - eye);
  vec3 mirrored = reflect(ray, facing);
  mirrored.z = abs(mirrored.z);
  float grazing = 1.0 - abs(dot(ray, facing));
  grazing *= grazing;
  colour *= 0.9 + dot(facing.xy, sunDirection.xy) * 1.2;
  colour = mix(colour, skyColour(mirrored), 0.06 + 0.6 * grazing * grazing);
  float glint = sun * pow(max(dot(mirrored, sunDirection), 0.0), 220.0);
  colour = mix(colour, vec3(1.0, 0.97, 0.86), glint * 0.9);
  // Foam laps where water gives way to land.
  float lap = wet + (chop.r - 0.5) * 0.5 + 0.08 * sin(drift.z * 1.2566371 + swell.a * 14.0);
  float foam = (1.0 - smoothstep(0.5, 0.72, lap)) * (1.0 - smoothstep(0.85, 1.0, wet));
  return mix(colour, skylight + sunlight * sun * 0.8, foam * 0.7);
}

void main() {
  // Which branches run is the same all over a triangle, so mipmaps are still chosen correctly.
  vec4 paint = vec4(ground(v_cell.z, v_tiling.x), v_wetness.x);
  if (v_overlay0.w > -0.5) {
    paint = lay(paint, v_overlay0, v_tiling.y, v_wetness.y);
    if (v_overlay1.w > -0.5) paint = lay(paint, v_overlay1, v_tiling.z, v_wetness.z);
    if (v_overlay2.w > -0.5) paint = lay(paint, v_overlay2, v_tiling.w, v_wetness.w);
  }
  if (v_road0.w > -0.5) {
    float bare = kept(v_road0);
    if (v_road1.w > -0.5) bare *= kept(v_road1);
    paint = mix(vec4(ground(v_road0.w, v_cell.w), 0.0), paint, bare);
  }

  // Broad warm and cool patches hide the repeat of the textures.
  vec2 place = vPoint.xy + drift.xy;
  float blotch = texture2D(noise, place / 384.0).a - 0.5;
  vec3 facing = normalize(vNormal);
  float sun = sunShare(toShadowClip(vPoint + facing * shadowTexel.x * 0.5));
  float slope = clamp(dot(facing, sunDirection) * 1.5 - sunDirection.z * 0.35, 0.0, 1.1);
  vec3 colour = paint.rgb * (1.0 + blotch * vec3(0.42, 0.3, 0.16))
    * (ambientOn(facing) + sunlight * slope * sun);
  if (dot(v_wetness, vec4(1.0)) > 0.5) {
    colour = mix(colour, water(colour, place, paint.a, sun), smoothstep(0.3, 0.5, paint.a));
  }
  gl_FragColor = vec4(mix(colour, vFog.rgb, vFog.a), 1.0);
}`,
};
