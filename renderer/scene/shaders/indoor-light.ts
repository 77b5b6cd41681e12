// Rooms, and all that is in them, are lit by lamps where the outdoors is lit by the sun.

/** How far from daylight a thing is. Values between these blend their lighting. */
export const SHELTER = { none: 0, roof: 1, deep: 2 } as const;

export const LAMP_UNIFORMS = 'lamps';
export const LANTERN_UNIFORMS = 'lanterns';
/** Its place and the inverse of its reach, then its colour and how far it is turned up. */
export const FLOATS_PER_LAMP = 8;

/** A set of lamps is sent as two numbers of this many bits, which blending between vertices keeps. */
export const LAMPS_PER_HALF = 12;

/** The light that lanterns add outdoors. By day there are none, and it costs next to nothing. */
export const LAMPLIGHT = /* glsl */ `
uniform vec4 ${LANTERN_UNIFORMS}[2 * LAMPS];

vec3 lamplight(vec3 point, vec3 facing) {
  vec3 glow = vec3(0.0);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    vec4 flame = ${LANTERN_UNIFORMS}[2 * lamp + 1];
    if (flame.a == 0.0) break;
    vec4 place = ${LANTERN_UNIFORMS}[2 * lamp];
    vec3 toLamp = place.xyz - point;
    float distanceM = length(toLamp) + 0.001;
    float near = max(1.0 - distanceM * place.w, 0.0);
    float lean = clamp(dot(facing, toLamp) / distanceM * 0.7 + 0.4, 0.0, 1.0);
    glow += flame.rgb * (near * near * lean * flame.a);
  }
  return 1.1 * (1.0 - exp(-1.9 * glow));
}
`;

export const INDOOR_LIGHT = /* glsl */ `
precision highp int;
uniform vec4 ${LAMP_UNIFORMS}[2 * LAMPS];

// Depth runs from 0, under a roof, to 1, far from any daylight. A bit hides a lamp's slot.
vec3 indoorLight(vec3 point, vec3 facing, float depth, int hiddenLamps) {
  vec4 glow = vec4(0.0);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    vec4 flame = ${LAMP_UNIFORMS}[2 * lamp + 1];
    if (flame.a == 0.0) break;
    if (((hiddenLamps >> lamp) & 1) == 1) continue;
    vec4 place = ${LAMP_UNIFORMS}[2 * lamp];
    vec3 toLamp = place.xyz - point;
    float distanceM = length(toLamp) + 0.001;
    float near = max(1.0 - distanceM * place.w, 0.0);
    // Light wraps a little way round, so that a torch also warms the wall that it hangs on.
    float lean = clamp(dot(facing, toLamp) / distanceM * 0.7 + 0.4, 0.0, 1.0);
    float strength = near * near * lean * flame.a;
    glow += vec4(flame.rgb, 1.0) * strength * strength;
  }
  // Adding squares lets the nearest lamp stand out, where a plain sum would wash a small room out.
  vec3 hue = glow.rgb / max(glow.a, 1e-6);
  float lit = 1.0 - exp(-1.9 * sqrt(glow.a));
  // No two walls are quite alike, and what is near the viewer is never too dark to make out.
  vec3 toEye = eye - point;
  float eyeM = length(toEye) + 0.001;
  float carried = (0.4 + 0.6 * max(dot(facing, toEye) / eyeM, 0.0)) / (1.0 + eyeM * eyeM / 110.0);
  float modelling = 1.0 + dot(facing, vec3(0.12, 0.06, 0.14));
  vec3 ambient = mix(vec3(0.43, 0.4, 0.42), vec3(0.25, 0.28, 0.38), depth) * modelling
    + mix(0.12, 0.26, depth) * carried;
  return ambient + (mix(1.18, 1.4, depth) - ambient) * hue * lit;
}
`;
