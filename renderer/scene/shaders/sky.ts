import { PRELUDE, type Shader } from './common.ts';

/** For one triangle that covers the screen, at the far plane. */
export const SKY_SHADER: Shader = {
  name: 'sky',
  attributes: ['position'],
  uniforms: [],
  samplers: ['noise'],
  vertex: /* glsl */ `${PRELUDE}
attribute vec3 position;
uniform mat4 viewProjection;
varying vec3 vRay;

void main() {
  mat3 rayToScreen = mat3(viewProjection[0].xyw, viewProjection[1].xyw, viewProjection[2].xyw);
  vRay = inverse(rayToScreen) * vec3(position.xy, 1.0);
  gl_Position = vec4(position.xy, 0.999999, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}
uniform sampler2D noise;
varying vec3 vRay;

void main() {
  vec3 ray = normalize(vRay);
  float offSun = 1.0 - dot(ray, sunDirection);
  vec3 colour = skyColour(ray) + vec3(1.0, 0.9, 0.7) * (0.0011 / (offSun + 0.0016));
  colour = mix(colour, vec3(1.0, 0.99, 0.94), 1.0 - smoothstep(0.0004, 0.0007, offSun));

  // Clouds lie on a flattened dome. Comparing with a point nearer the sun lights their edges.
  vec2 overhead = ray.xy / (abs(ray.z) + 0.22) * 0.17 + drift.z * vec2(0.001, 0.0005);
  float density = texture2D(noise, overhead).r;
  float sunward = texture2D(noise, overhead + (sunDirection.xy * 0.6 - ray.xy) * 0.012).r;
  float cover = smoothstep(0.52, 0.66, density) * smoothstep(0.02, 0.2, ray.z);
  float lit = clamp(0.8 + (density - sunward) * 5.0 - max(density - 0.62, 0.0) * 2.0, 0.0, 1.0);
  vec3 cloud = mix(mix(horizon, zenith, 0.25) * 0.95, vec3(1.0, 0.985, 0.95), lit);
  gl_FragColor = vec4(mix(colour, cloud, cover * 0.92), 1.0);
}`,
};
