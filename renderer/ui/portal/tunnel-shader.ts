// The tunnel as one full-screen pass: shells of mist, threads and sparks around a bending axis.

/** The picture repeats exactly after this much travel, which keeps the shader's numbers small. */
export const TUNNEL_LOOP = 100;

export const TUNNEL_VERTEX = /* glsl */ `#version 300 es
uniform vec2 extent;
out vec2 at;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  at = corner * extent;
  gl_Position = vec4(corner, 0.0, 1.0);
}`;

export const TUNNEL_FRAGMENT = /* glsl */ `#version 300 es
precision highp float;
uniform sampler2D noise;
uniform float travel;
uniform float roll;
uniform vec2 bend;
/** 0 when calm, and 1 at full tilt. */
uniform float vigour;
in vec2 at;
out vec4 colour;

const float TAU = 6.2831853;
const float LANES = 90.0;

float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

/** Bright lines, with halos, along a field's contours. */
float threads(float field, float width) {
  float away = (fract(field * 5.0) - 0.5) / width;
  return 1.0 / (1.0 + away * away) + 0.16 / (1.0 + away * away * 0.05);
}

vec2 field(vec2 uv) {
  return textureLod(noise, uv, 0.0).ra;
}

void main() {
  // The further a ring is, the more the bend has carried it aside.
  vec2 p = at - bend / (1.0 + 2.5 * length(at - bend));
  float radius = length(p) + 0.001;
  float depth = 2.1 / (radius + 0.2);
  float turn = atan(p.y, p.x) / TAU + roll;

  vec2 mist = field(vec2(turn + depth * 0.13, depth * 0.2 + travel * 0.14));
  vec2 warp = (mist - 0.5) * vec2(0.035, 0.02);
  vec2 cool = field(vec2(turn + depth * 0.15 + roll, depth * 0.035 + travel * 0.06) + warp);
  vec2 warm = field(vec2(turn + depth * 0.08 - 2.0 * roll, depth * 0.025 + travel * 0.07) + warp);

  float cloud = smoothstep(0.3, 0.85, mist.x);
  vec3 light = vec3(0.008, 0.004, 0.04);
  light += mix(vec3(0.03, 0.10, 0.62), vec3(0.30, 0.04, 0.68), smoothstep(0.3, 0.7, mist.y))
    * (0.06 + cloud * cloud * 1.3);

  float wave = 0.5 + 0.5 * sin((depth * 0.75 + travel * 0.8 + mist.y * 0.5) * TAU);
  float pulse = mix(0.3, wave * wave * wave, vigour);
  float width = 0.012 + depth * 0.012;
  light += vec3(0.10, 0.62, 1.25) * (0.5 + pulse * 1.6) * smoothstep(0.35, 0.7, cool.x)
    * threads(cool.y, width);
  light += vec3(1.15, 0.26, 0.95) * (0.4 + pulse * 1.2) * smoothstep(0.42, 0.72, warm.x)
    * threads(warm.y, width);
  light += vec3(0.2, 0.22, 0.95) * pulse * (0.1 + cloud);

  float across = fract(turn + depth * 0.025) * LANES;
  float lane = floor(across);
  float along = depth * 0.45 + travel * 1.6 + hash(vec2(lane, 7.0));
  float chance = hash(vec2(lane, mod(floor(along), ${TUNNEL_LOOP * 1.6}.0)));
  float side = (fract(across) - 0.5) * radius * 9.0;
  float tail = smoothstep(0.0, 0.03, fract(along)) * exp2(fract(along) * -16.0);
  light += vec3(1.5, 1.25, 1.0) * vigour * step(0.84, chance) * tail * exp2(-side * side * 5.0)
    * smoothstep(0.1, 0.4, radius) * 2.5;

  light *= smoothstep(0.03, 0.36, radius) * (0.2 + depth * 0.24) / (1.0 + 0.18 * dot(at, at));
  light += vec3(0.30, 0.26, 1.0) * exp2(radius * -7.5) * (1.1 + mist.x * min(1.0, radius * 9.0));
  light += vec3(1.0, 0.88, 0.72) * 0.0075 / (radius * radius + 0.0012);

  vec3 shown = pow(1.0 - exp(-1.35 * light), vec3(0.62));
  colour = vec4(shown + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}`;
