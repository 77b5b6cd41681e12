// The shaders for all objects. They have no attributes: a vertex's number leads to an entry of the
// draw list, and that to its cluster, its part and its paint.

import { CLIPPED_INDICES } from '../../../shared/assets/sheet.ts';
import { PAGES_PER_BLEND } from '../gpu/blended-list.ts';
import { PLANES_PER_CLIP } from '../gpu/draw-list.ts';
import { TRAIT } from '../gpu/drawable.ts';
import { TEXELS_PER_VERTEX, VERTICES_PER_CLUSTER } from '../gpu/geometry-store.ts';
import { TABLE_WIDTH } from '../gpu/table.ts';
import { PRELUDE, type Shader } from './common.ts';
import { CUTOUT_ALPHA, SURFACE_FRAGMENT, SURFACE_VERTEX } from './surface.ts';

export const PAGE_SAMPLERS = Array.from({ length: PAGES_PER_BLEND }, (_, slot) => `page${slot}`);

// Whole numbers cross as floats, because Direct3D and Metal can give `flat` only at a heavy cost.
const VARYINGS = /* glsl */ `
varying vec4 vUvLayerAndDye;
varying vec4 vTint;
varying vec4 vGlowDiffuseClippedAndPresence;
#ifdef CUTS
varying vec4 vClip;
varying float vHollow;
#endif
`;

const PULLING = /* glsl */ `
precision highp int;
uniform highp usampler2D entries;
uniform highp sampler2D parts;
uniform highp sampler2D vertices;
uniform int firstEntry;

ivec2 spot(int texel) {
  return ivec2(texel & ${TABLE_WIDTH - 1}, texel >> ${Math.log2(TABLE_WIDTH)});
}

uvec4 entry;
vec4 corner;
ivec2 cornerSpot;
mat3 turn;

vec4 partTexel(int offset) {
  return texelFetch(parts, spot(int(entry.y) + offset), 0);
}

float trait(int first, uint mask) {
  return float((entry.w >> first) & mask);
}

vec3 pullPoint() {
  entry = texelFetch(entries, spot(firstEntry + (gl_VertexID >> ${Math.log2(VERTICES_PER_CLUSTER)})), 0);
  int vertex = int(entry.x) * ${VERTICES_PER_CLUSTER} + (gl_VertexID & ${VERTICES_PER_CLUSTER - 1});
  cornerSpot = spot(vertex * ${TEXELS_PER_VERTEX});
  corner = texelFetch(vertices, cornerSpot, 0);
  vec4 x = partTexel(0);
  vec4 y = partTexel(1);
  vec4 z = partTexel(2);
  turn = transpose(mat3(x.xyz, y.xyz, z.xyz));
  return turn * corner.xyz + vec3(x.w, y.w, z.w);
}

vec4 pullNormalAndV() {
  return texelFetch(vertices, cornerSpot + ivec2(1, 0), 0);
}

vec4 sheetPlace(vec2 uv) {
  return vec4(uv, trait(0, 255u), float(entry.z & 65535u));
}
`;

const placing = (more: string) => /* glsl */ `${SURFACE_VERTEX}${PULLING}${VARYINGS}
#ifdef BLENDED
varying vec4 vSlotIndexedSolidAndAdditive;
#endif

void main() {
  vec3 point = pullPoint();
  vec4 normalAndV = pullNormalAndV();
  vec4 showing = partTexel(3);
  vec4 scrollDiffuseAndClip = partTexel(4);
  float clipped = trait(${TRAIT.clipped}, 1u);
  placeSurface(point, facingOf(turn, normalAndV.xyz), clipped, showing.z);
  vUvLayerAndDye = sheetPlace(vec2(corner.w, normalAndV.w) + scrollDiffuseAndClip.xy);
  vTint = vec4((uvec4(entry.z) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
  vTint.a *= showing.x;
  float glow = max(showing.w, trait(${TRAIT.luminosity}, 255u) / 255.0);
  vGlowDiffuseClippedAndPresence = vec4(glow, scrollDiffuseAndClip.z, clipped, showing.y);
  int clip = int(scrollDiffuseAndClip.w);
  vec4 rules = clip == 0 ? vec4(0.0) : texelFetch(parts, spot(clip + ${PLANES_PER_CLIP}), 0);
  vHiddenLamps = rules.xy;
#ifdef CUTS
  vHollow = rules.w;
  vClip = vec4(0.0);
  if (clip != 0) {
    vClip = vec4(point, 1.0) * mat4(
      texelFetch(parts, spot(clip), 0), texelFetch(parts, spot(clip + 1), 0),
      texelFetch(parts, spot(clip + 2), 0), texelFetch(parts, spot(clip + 3), 0));
  }
#endif
  ${more}
}`;

const DYEING = /* glsl */ `
precision highp int;
uniform highp sampler2D dyes;

int indexOf(vec4 texel) {
  return int(dot(texel.rg, vec2(255.0, 65280.0)) + 0.5);
}

// Its colour times its alpha, so that what is cut out tints nothing.
vec4 dyedTexel(highp sampler2DArray page, vec2 uv, float layer, float level, vec2 dyeAndClipped) {
  int index = indexOf(textureLod(page, vec3(uv, layer), level));
  vec4 colour = texelFetch(dyes, ivec2(index, int(dyeAndClipped.x + 0.5)), 0);
  if (dyeAndClipped.y > 0.5) return index < ${CLIPPED_INDICES} ? vec4(0.0) : vec4(colour.rgb, 1.0) * colour.a;
  return colour;
}

// Indices can't be blended, so four are looked up and their colours are.
vec4 dyed(highp sampler2DArray page, vec4 place, vec4 slopes, float clipped) {
  float side = float(textureSize(page, 0).x);
  float spread = max(dot(slopes.xy, slopes.xy), dot(slopes.zw, slopes.zw)) * side * side;
  float level = clamp(floor(0.5 * log2(max(spread, 1e-8)) + 0.5), 0.0, log2(side));
  float texel = exp2(level) / side;
  vec2 at = place.xy / texel - 0.5;
  vec2 share = fract(at);
  vec2 low = (floor(at) + 0.5) * texel;
  vec2 high = low + texel;
  vec2 dye = vec2(place.w, clipped);
  vec4 colour = mix(
    mix(dyedTexel(page, low, place.z, level, dye), dyedTexel(page, vec2(high.x, low.y), place.z, level, dye), share.x),
    mix(dyedTexel(page, vec2(low.x, high.y), place.z, level, dye), dyedTexel(page, high, place.z, level, dye), share.x),
    share.y);
  return clipped > 0.5 ? vec4(colour.rgb / max(colour.a, 0.004), colour.a) : colour;
}
`;

const PAINTING = /* glsl */ `${SURFACE_FRAGMENT}${VARYINGS}${DYEING}
#define isClipped vGlowDiffuseClippedAndPresence.z

vec4 uvSlopes() {
  return vec4(dFdx(vUvLayerAndDye.xy), dFdy(vUvLayerAndDye.xy));
}

vec3 shaded(vec3 paint) {
  return lit(paint, vGlowDiffuseClippedAndPresence.x, vGlowDiffuseClippedAndPresence.y);
}

#ifdef CUTS
bool isLeftOut() {
  // An even scatter of pixels needs no sorting, and shows no part through another.
  float scatter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) * 0.999;
  bvec4 behind = lessThan(vClip, vec4(0.0));
  return scatter > vGlowDiffuseClippedAndPresence.w || (vHollow > 0.5 ? all(behind) : any(behind));
}
#endif
`;

const TABLES = ['entries', 'parts', 'vertices', 'dyes'];
const SHARED = { attributes: [], uniforms: ['firstEntry'] };

export const SOLID_SHADER: Shader = {
  ...SHARED,
  name: 'solid',
  samplers: [...TABLES, 'page0', 'shadowMap'],
  vertex: placing(''),
  fragment: /* glsl */ `${PAINTING}
uniform highp sampler2DArray page0;

void main() {
#ifdef INDEXED
  vec4 paint = dyed(page0, vUvLayerAndDye, uvSlopes(), isClipped);
#else
  vec4 paint = vTint * texture(page0, vUvLayerAndDye.xyz);
#endif
#ifdef CUTS
  if (isLeftOut() || (isClipped > 0.5 && paint.a < ${CUTOUT_ALPHA})) discard;
#endif
  gl_FragColor = vec4(mix(shaded(paint.rgb), vFog.rgb, vFog.a), 1.0);
}`,
};

/** Sorting mixes pages and blends, so this one can paint with any. */
export const BLENDED_SHADER: Shader = {
  ...SHARED,
  name: 'blended',
  samplers: [...TABLES, ...PAGE_SAMPLERS, 'shadowMap'],
  vertex: `#define BLENDED\n${placing(/* glsl */ `vSlotIndexedSolidAndAdditive = vec4(
    trait(${TRAIT.slot}, 7u), trait(${TRAIT.indexed}, 1u), trait(${TRAIT.solid}, 1u), trait(${TRAIT.additive}, 1u));`)}`,
  fragment: /* glsl */ `${PAINTING}
${PAGE_SAMPLERS.map((name) => `uniform highp sampler2DArray ${name};`).join('\n')}
varying vec4 vSlotIndexedSolidAndAdditive;

vec4 paintFrom(highp sampler2DArray page, vec4 slopes) {
  if (vSlotIndexedSolidAndAdditive.y > 0.5) return dyed(page, vUvLayerAndDye, slopes, isClipped);
  return vec4(vTint.rgb, 1.0) * textureGrad(page, vUvLayerAndDye.xyz, slopes.xy, slopes.zw);
}

void main() {
  vec4 slopes = uvSlopes();
  int slot = int(vSlotIndexedSolidAndAdditive.x + 0.5);
  vec4 paint = vec4(0.0);
  ${PAGE_SAMPLERS.map((name, slot) => `if (slot == ${slot}) paint = paintFrom(${name}, slopes);`).join('\n')}
  // A ghost's solid surfaces cover as they would if it were not one.
  if (vSlotIndexedSolidAndAdditive.z > 0.5) paint.a = isClipped > 0.5 ? step(${CUTOUT_ALPHA}, paint.a) : 1.0;
  float alpha = paint.a * vTint.a;
  if (isLeftOut()) discard;
  float covers = 1.0 - vSlotIndexedSolidAndAdditive.w;
  gl_FragColor = vec4(mix(shaded(paint.rgb), vFog.rgb * covers, vFog.a), covers) * alpha;
}`,
};

export const CASTER_SHADER: Shader = {
  ...SHARED,
  name: 'caster',
  samplers: [...TABLES, 'page0'],
  vertex: /* glsl */ `${PRELUDE}${PULLING}
#ifdef CUTS
varying vec4 vUvLayerAndDye;
#endif

void main() {
  gl_Position = vec4(toShadowClip(pullPoint()), 1.0);
#ifdef CUTS
  vUvLayerAndDye = sheetPlace(vec2(corner.w, pullNormalAndV().w));
#endif
}`,
  fragment: /* glsl */ `precision highp float;
#ifdef CUTS
${DYEING}
uniform highp sampler2DArray page0;
varying vec4 vUvLayerAndDye;
#endif

void main() {
#ifdef CUTS
  vec4 texel = texture(page0, vUvLayerAndDye.xyz);
#ifdef INDEXED
  if (indexOf(texel) < ${CLIPPED_INDICES}) discard;
#else
  if (texel.a < ${CUTOUT_ALPHA}) discard;
#endif
#endif
  gl_FragColor = vec4(1.0);
}`,
};
