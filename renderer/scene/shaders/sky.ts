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

  // Clouds lie on a flattened dome. Comparing with a point nearer the sun lights their edges.
  vec2 overhead = ray.xy / (abs(ray.z) + 0.25) * 0.26 + drift.z * vec2(0.001, 0.0005);
  float body = texture2D(noise, overhead).r;
  float sunward = texture2D(noise, overhead + (sunDirection.xy - ray.xy) * 0.012).r;
  float wisps = texture2D(noise, overhead.yx * 5.0 + drift.z * 0.002).r - 0.5;
  float density = body + wisps * 0.16;
  float cover = smoothstep(0.55, 0.64, density) * smoothstep(0.02, 0.18, ray.z);
  float thickness = smoothstep(0.6, 0.82, density);
  float lit = clamp(0.95 + (body - sunward) * 4.0 - thickness * 0.6, 0.0, 1.0);
  vec3 cloud = mix(mix(horizon, zenith, 0.2) * vec3(1.0, 0.96, 0.97), vec3(1.0, 0.99, 0.96), lit);
  vec3 colour = mix(skyColour(ray), cloud, cover * 0.95);

  float offSun = 1.0 - dot(ray, sunDirection);
  float veil = 1.0 - cover * (0.3 + 0.5 * thickness);
  colour = mix(colour, vec3(1.0, 0.95, 0.8), veil * 0.003 / (offSun + 0.003));
  colour = mix(colour, vec3(1.0, 1.0, 0.97), veil * (1.0 - smoothstep(0.0004, 0.0007, offSun)));
  gl_FragColor = vec4(colour, 1.0);
}`,
};
