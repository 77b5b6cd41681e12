// Draws the openings between stages. Their corners are in the table of parts, ready for the screen.

import { TABLE_WIDTH } from '../gpu/table.ts';
import type { Shader } from './common.ts';

export const MASK_SHADER: Shader = {
  name: 'mask',
  attributes: [],
  uniforms: ['firstTexel', 'leastDepth'],
  samplers: ['parts'],
  vertex: /* glsl */ `precision highp float;
precision highp int;
uniform highp sampler2D parts;
uniform int firstTexel;
varying float vDepth;

void main() {
  int texel = firstTexel + gl_VertexID;
  vec4 corner = texelFetch(parts, ivec2(texel % ${TABLE_WIDTH}, texel / ${TABLE_WIDTH}), 0);
  vDepth = corner.z * 0.5 + 0.5;
  // The near plane must not cut a doorway that the eye is in, so the depth is set for each pixel.
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}`,
  fragment: /* glsl */ `precision highp float;
uniform float leastDepth;
varying float vDepth;

void main() {
  gl_FragDepth = clamp(vDepth, leastDepth, 1.0);
  gl_FragColor = vec4(0.0);
}`,
};
