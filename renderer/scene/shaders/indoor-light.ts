// Rooms, and all that is in them, are lit by lamps where the outdoors is lit by the sun.

import type { Lamp } from '../../../shared/assets/interior.ts';
import { length, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';

/** How far from daylight a thing is. Values between these blend their lighting. */
export const SHELTER = { none: 0, roof: 1, deep: 2 } as const;

export const LAMP_UNIFORMS = 'lamps';
/** Its place and the inverse of its reach, then its colour. */
export const FLOATS_PER_LAMP = 8;

/** A lamp dims over this distance before a nearer one takes its place, so none blinks. */
const HANDOVER_M = 4;

/** Fills `out` with as many of the lamps nearest to `focus` as it has room for. */
export function writeLamps(out: Float32Array, lamps: readonly Lamp[], focus: Vec3): void {
  const slots = out.length / FLOATS_PER_LAMP;
  const ranked = lamps
    .map((lamp) => ({ lamp, awayM: length(subtract(lamp.point, focus)) - lamp.reachM / 2 }))
    .sort((a, b) => a.awayM - b.awayM);
  const cutM = ranked[slots]?.awayM ?? Infinity;
  out.fill(0);
  ranked.slice(0, slots).forEach(({ lamp, awayM }, slot) => {
    const colour = scale(lamp.colour, Math.min(1, (cutM - awayM) / HANDOVER_M));
    out.set([...lamp.point, 1 / lamp.reachM, ...colour], slot * FLOATS_PER_LAMP);
  });
}

export const INDOOR_LIGHT = /* glsl */ `
uniform vec4 ${LAMP_UNIFORMS}[2 * LAMPS];

// Depth runs from 0, under a roof, to 1, far from any daylight.
vec3 indoorLight(vec3 point, vec3 facing, float depth) {
  vec3 glow = vec3(0.0);
  for (int lamp = 0; lamp < LAMPS; lamp++) {
    vec4 place = ${LAMP_UNIFORMS}[2 * lamp];
    vec3 toLamp = place.xyz - point;
    float distanceM = length(toLamp) + 0.001;
    float near = max(1.0 - distanceM * place.w, 0.0);
    // Light wraps a little way round, so that a torch also warms the wall that it hangs on.
    float lean = clamp(dot(facing, toLamp) / distanceM * 0.7 + 0.4, 0.0, 1.0);
    glow += ${LAMP_UNIFORMS}[2 * lamp + 1].rgb * near * near * lean;
  }
  // No two walls are quite alike, and what is near the viewer is never too dark to make out.
  vec3 toEye = eye - point;
  float eyeM = length(toEye) + 0.001;
  float carried = (0.4 + 0.6 * max(dot(facing, toEye) / eyeM, 0.0)) / (1.0 + eyeM * eyeM / 110.0);
  float modelling = 1.0 + dot(facing, vec3(0.09, 0.05, 0.14));
  vec3 ambient = mix(vec3(0.5, 0.47, 0.47), vec3(0.25, 0.28, 0.38), depth) * modelling
    + mix(0.14, 0.26, depth) * carried;
  return ambient + (1.4 - ambient) * (1.0 - exp(-1.15 * glow));
}
`;
