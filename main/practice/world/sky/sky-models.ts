// The shapes of the sky. Each is centred on the eye, and seen from inside.

import { toward } from '../../../../shared/sky/hour.ts';
import {
  add,
  cross,
  headingOfVector,
  RADIANS_PER_DEGREE,
  scale,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import type { Uv } from '../art/canvas.ts';
import { tiled, type Material } from '../art/paint.ts';
import type { Design, Draft, Mesh } from '../mesh/mesh.ts';
import { unit } from '../mesh/vectors.ts';
import { between, randomFrom } from '../random.ts';
import { SKY_ART } from './sky-art.ts';

const RADIUS_M = 1000;
const SEGMENTS = 16;
/** The sun and the moon keep to the south, so the view from the gate is always lit. */
const TRACK_SOUTH = 0.52;
const STARS = 1100;

/** The way to the sun or the moon, once it has swung that far up from the east. */
function alongTrack(angleDeg: number): Vec3 {
  const [angle, radius] = [angleDeg * RADIANS_PER_DEGREE, Math.sqrt(1 - TRACK_SOUTH ** 2)];
  return [Math.cos(angle) * radius, -TRACK_SOUTH, Math.sin(angle) * radius];
}

/** The same as a heading and a pitch. */
export function bearingOnTrack(angleDeg: number) {
  const way = alongTrack(angleDeg);
  return {
    sunHeadingDeg: (headingOfVector(way) + 360) % 360,
    sunPitchDeg: Math.asin(way[2]) / RADIANS_PER_DEGREE,
  };
}

/** Bands all the way round, between one level and the next. */
function wall(
  material: Material,
  levels: readonly number[],
  cornerAt: (round: number, level: number) => Draft,
): Design {
  return (mesh) => {
    levels.slice(1).forEach((high, n) => {
      const low = levels[n] ?? high;
      for (let segment = 0; segment < SEGMENTS; segment++) {
        const [left, right] = [segment / SEGMENTS, (segment + 1) / SEGMENTS];
        mesh.face(
          [cornerAt(left, low), cornerAt(right, low), cornerAt(right, high), cornerAt(left, high)],
          tiled(material),
        );
      }
    });
  };
}

/** Its normals point outward, so that the side with the sun behind it is the brighter. */
function dome(
  material: Material,
  levels: number[],
  uvOf: (way: Vec3, round: number, elevationDeg: number) => Uv,
) {
  return wall(material, levels, (round, elevationDeg) => {
    const normal = toward(round * 360, elevationDeg);
    return { point: scale(normal, RADIUS_M), normal, along: uvOf(normal, round, elevationDeg) };
  });
}

const painted = (material: Material) =>
  dome(material, [0, 15, 32, 55, 75, 90], (_, round, elevationDeg) => [
    round,
    1 - elevationDeg / 90,
  ]);

/** The picture lies as if on a high ceiling, and so crowds together towards the horizon. */
const ceiling = (material: Material) =>
  dome(material, [0, 4, 9, 15, 23, 33, 48, 68, 90], ([x, y, z]) => [
    (x / (z + 0.22)) * 0.3,
    (y / (z + 0.22)) * 0.3,
  ]);

/** A square that faces the eye, and shows a picture from `left` to `right`. */
function card(mesh: Mesh, material: Material, way: Vec3, halfM: number, [left, right] = [0, 1]) {
  const across = unit(cross(way, [0, 0, 1]));
  const up = cross(across, way);
  const corner = (x: number, y: number): Draft => ({
    point: add(scale(way, RADIUS_M), add(scale(across, x * halfM), scale(up, y * halfM))),
    along: [x < 0 ? left : right, (1 - y) / 2],
  });
  mesh.face([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], tiled(material));
}

const stars: Design = (mesh) => {
  const random = randomFrom(STARS);
  for (let star = 0; star < STARS; star++) {
    const elevationDeg = Math.asin(between(random, -0.999, 0.999)) / RADIANS_PER_DEGREE;
    const halfM = 2.1 + 3 * random() ** 6;
    const left = random() < 0.25 ? 0.5 : 0;
    card(mesh, SKY_ART.stars, toward(random() * 360, elevationDeg), halfM, [left, left + 0.5]);
  }
};

/** A ball of falling rain, so that it is still seen when looking up or down. */
const rain = (repeats: number) =>
  wall(SKY_ART.rain, [-89, -60, -30, 0, 30, 60, 89], (round, elevationDeg) => ({
    point: scale(toward(round * 360, elevationDeg), 20),
    along: [round * repeats + elevationDeg / 900, (-elevationDeg / 360) * repeats * 0.8],
  }));

/** A tall tube that stands on the ground, and so shows only against the sky. */
const farRain = wall(SKY_ART.rain, [0, 900], (round, heightM) => ({
  point: add(scale(toward(round * 360, 0), 120), [0, 0, heightM]),
  along: [round * 24, -heightM / 45],
}));

export const SKY_MODELS = {
  day: painted(SKY_ART.day),
  twilight: painted(SKY_ART.twilight),
  night: painted(SKY_ART.night),
  overcast: painted(SKY_ART.overcast),
  stars,
  sun: (mesh) => card(mesh, SKY_ART.sun, alongTrack(0), 420),
  moon: (mesh) => card(mesh, SKY_ART.moon, alongTrack(0), 230),
  clouds: ceiling(SKY_ART.clouds),
  rainClouds: ceiling(SKY_ART.rainClouds),
  farRain,
  rain: rain(13),
  downpour: rain(8),
} satisfies Record<string, Design>;
