import { CELL_SIZE_M, CELLS_PER_SIDE } from '../../../shared/space/position.ts';
import { VERTICES_PER_SIDE } from '../../../shared/terrain/surface.ts';
import { maskUv } from '../../../shared/terrain/texturing.ts';
import { COAT_FLAG, COATS } from '../terrain/ground-rows.ts';
import { PRELUDE, SHADOW_LOOKUP, type Shader } from './common.ts';
import { LAMPLIGHT } from './indoor-light.ts';

/** An overlay or a road is its mask's u, v and layer, and its texture or -1. */
const PAINT = {
  /** u, v, the base texture, and the road's tiling. */
  cell: 'vec4(maskUv(within, 0), coats[0].x, coats[4].y)',
  overlay0: 'masked(coats[1], within)',
  overlay1: 'masked(coats[2], within)',
  overlay2: 'masked(coats[3], within)',
  road0: 'masked(coats[4], within)',
  road1: 'masked(coats[5], within)',
  /** These have a number each for the base and the three overlays. */
  tiling: 'vec4(coats[0].y, coats[1].y, coats[2].y, coats[3].y)',
  wetness: `vec4(ivec4(coats[0].w, coats[1].w, coats[2].w, coats[3].w) & ${COAT_FLAG.wet}) / ${COAT_FLAG.wet}.0`,
};

const declarePaint = (qualifier: string) =>
  Object.keys(PAINT)
    .map((name) => `${qualifier} vec4 ${name};`)
    .join('\n');

/** `maskUv` is linear, so three of its values give the same function in GLSL. */
function turnedUv(turns: number): string {
  const at = (east: number, north: number) => `vec2(${maskUv(east, north, turns).join()})`;
  return `${at(0, 0)} * (1.0 - within.x - within.y) + ${at(1, 0)} * within.x + ${at(0, 1)} * within.y`;
}

const READ_PAINT = /* glsl */ `
uniform highp sampler2D paints;

vec2 maskUv(vec2 within, int turns) {
  return turns == 0 ? ${turnedUv(0)} : turns == 1 ? ${turnedUv(1)}
    : turns == 2 ? ${turnedUv(2)} : ${turnedUv(3)};
}

vec4 masked(ivec4 coat, vec2 within) {
  return vec4(maskUv(within, coat.w & 3), coat.z, (coat.w & ${COAT_FLAG.laid}) == 0 ? -1 : coat.x);
}

void readPaint(float row, vec2 corner, vec2 within) {
  ivec2 first = ivec2((corner.x * ${CELLS_PER_SIDE}.0 + corner.y) * ${COATS}.0, row + 0.5);
  ivec4 coats[${COATS}];
  ${Array.from(
    { length: COATS },
    (_, n) => `coats[${n}] = ivec4(texelFetch(paints, first + ivec2(${n}, 0), 0) * 255.0 + 0.5);`,
  ).join('\n')}
  ${Object.entries(PAINT)
    .map(([name, value]) => `${name} = ${value};`)
    .join('\n')}
}
`;

const VARYINGS = /* glsl */ `
varying vec3 vPoint;
varying vec3 vNormal;
varying vec4 vFog;
`;

/** What sets the two shaders apart. */
interface Reach {
  readonly name: string;
  readonly inVertex: string;
  readonly perVertex: string;
  readonly inFragment: string;
  readonly perFragment: string;
}

/** A triangle lies in one cell, so its branches run alike all over it and mipmaps stay correct. */
const NEAR: Reach = {
  name: 'near ground',
  inVertex: `${declarePaint('varying')}${READ_PAINT}`,
  perVertex: 'readPaint(site.z, position.yz, grid - position.yz);',
  inFragment: `${declarePaint('varying')}
#define NEAR
#define sampled(picture, at, perCell) texture(picture, at)`,
  perFragment: '',
};

/** A triangle spans cells, so each pixel finds its own, and far roads and coasts stay in place. */
const FAR: Reach = {
  name: 'far ground',
  inVertex: 'varying vec3 vGrid;',
  perVertex: 'vGrid = vec3(grid, site.z);',
  inFragment: `${declarePaint('')}${READ_PAINT}
varying vec3 vGrid;
vec2 across;
vec2 down;
#define sampled(picture, at, perCell) textureGrad(picture, at, across * (perCell), down * (perCell))`,
  perFragment: `across = dFdx(vGrid.xy);
  down = dFdy(vGrid.xy);
  vec2 corner = clamp(floor(vGrid.xy), 0.0, ${CELLS_PER_SIDE - 1}.0);
  readPaint(vGrid.z, corner, vGrid.xy - corner);`,
};

const groundShader = (reach: Reach): Shader => ({
  name: reach.name,
  attributes: ['position', 'site'],
  uniforms: ['detail'],
  samplers: ['shapes', 'paints', 'grounds', 'masks', 'noise', 'shadowMap'],
  vertex: /* glsl */ `${PRELUDE}${VARYINGS}
${reach.inVertex}
attribute vec3 position;
// The landblock's corner, and its row of the textures.
attribute vec3 site;
uniform highp sampler2D shapes;
uniform mat4 viewProjection;

void main() {
  vec4 shape = texelFetch(shapes, ivec2(position.x, site.z), 0);
  vec2 grid = vec2(int(shape.x) / ${VERTICES_PER_SIDE}, int(shape.x) % ${VERTICES_PER_SIDE});
  ${reach.perVertex}
  vPoint = vec3(site.xy + grid * ${CELL_SIZE_M}.0, shape.y);
  vNormal = vec3(shape.zw, sqrt(1.0 - dot(shape.zw, shape.zw)));
  vFog = fogAt(vPoint);
  gl_Position = viewProjection * vec4(vPoint, 1.0);
}`,
  fragment: /* glsl */ `${PRELUDE}${SHADOW_LOOKUP}${LAMPLIGHT}${VARYINGS}
${reach.inFragment}
uniform highp sampler2DArray grounds;
uniform highp sampler2DArray masks;
uniform sampler2D noise;
// The detail texture's layer, and its tiling or 0.
uniform vec2 detail;

vec4 ground(float layer, float repeats) {
  return sampled(grounds, vec3(cell.xy * repeats, layer), repeats);
}

float kept(vec4 overlay) {
  return sampled(masks, overlay.xyz, 1.0).r;
}

vec4 noiseAt(vec2 place, float sizeM, vec2 speed) {
  return sampled(noise, place / sizeM + drift.z * speed, ${CELL_SIZE_M}.0 / sizeM);
}

// Alpha counts how much of the paint is water.
vec4 lay(vec4 below, vec4 overlay, float repeats, float wet) {
  return mix(vec4(ground(overlay.w, repeats).rgb, wet), below, kept(overlay));
}

vec3 water(vec3 colour, vec2 place, float wet, float sun) {
  vec4 swell = noiseAt(place, 48.0, vec2(0.011, 0.007));
  vec4 chop = noiseAt(place, 8.0, vec2(-0.038, -0.027));
  vec3 facing = normalize(vec3((swell.gb + chop.bg - 1.0) * 0.3, 1.0));
  vec3 ray = normalize(vPoint - eye);
  vec3 mirrored = reflect(ray, facing);
  mirrored.z = abs(mirrored.z);
  float grazing = 1.0 - abs(dot(ray, facing));
  grazing *= grazing;
  colour *= 0.9 + dot(facing.xy, sunDirection.xy) * 1.2;
  colour = mix(colour, skyColour(mirrored), 0.06 + 0.7 * grazing * grazing);
  colour += sunGlint * sun * pow(max(dot(mirrored, glowDirection), 0.0), 220.0);
  // Foam laps where water gives way to land.
  float lap = wet + (chop.r - 0.5) * 0.5 + 0.08 * sin(drift.z * 1.2566371 + swell.a * 14.0);
  float foam = (1.0 - smoothstep(0.5, 0.72, lap)) * (1.0 - smoothstep(0.85, 1.0, wet));
  return mix(colour, skylight + sunlight * sun * 0.8, foam * 0.7);
}

void main() {
  ${reach.perFragment}
  vec4 paint = vec4(ground(cell.z, tiling.x).rgb, wetness.x);
  if (overlay0.w > -0.5) {
    paint = lay(paint, overlay0, tiling.y, wetness.y);
    if (overlay1.w > -0.5) paint = lay(paint, overlay1, tiling.z, wetness.z);
    if (overlay2.w > -0.5) paint = lay(paint, overlay2, tiling.w, wetness.w);
  }
  if (road0.w > -0.5) {
    float bare = kept(road0);
    if (road1.w > -0.5) bare *= kept(road1);
    paint = mix(vec4(ground(road0.w, cell.w).rgb, 0.0), paint, bare);
  }

  vec3 facing = normalize(vNormal);
  float sun = 1.0;
  vec3 light = ambientOn(facing);
#ifdef NEAR
  // Retail's detail fades out between 10 m and 50 m. Where the branch ends, it has no weight.
  float closeness = min(1.25 - distance(vPoint, eye) / 40.0, 1.0);
  if (detail.y > 0.0 && closeness > 0.0) {
    vec4 grain = ground(detail.x, detail.y);
    paint.rgb = mix(paint.rgb, grain.rgb, grain.a * closeness * (1.0 - paint.a));
  }
  sun = sunShare(toShadowClip(vPoint + facing * shadowTexel.x * 0.5));
  light += lamplight(vPoint, facing);
#endif

  // Broad warm and cool patches hide the repeat of the textures.
  vec2 place = vPoint.xy + drift.xy;
  float blotch = noiseAt(place, 384.0, vec2(0.0)).a - 0.5;
  float slope = clamp(dot(facing, sunDirection) * 1.5 - sunDirection.z * 0.35, 0.0, 1.0);
  light += sunlight * slope * sun;
  vec3 colour = paint.rgb * (1.0 + blotch * vec3(0.42, 0.3, 0.16)) * light;
  if (dot(wetness, vec4(1.0)) > 0.5) {
    colour = mix(colour, water(colour, place, paint.a, sun), smoothstep(0.3, 0.5, paint.a));
  }
  gl_FragColor = vec4(mix(colour, vFog.rgb, vFog.a), 1.0);
}`,
});

export const NEAR_GROUND_SHADER = groundShader(NEAR);
export const FAR_GROUND_SHADER = groundShader(FAR);
