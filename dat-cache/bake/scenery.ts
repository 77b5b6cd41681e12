// Retail scatters trees and rocks by hashing map coordinates. Servers do the same and collide with
// the result, so every constant and every 32-bit overflow here matters.

import type { PlacedModel } from '../../shared/assets/index.ts';
import type { SceneObject } from '../../shared/records/index.ts';
import {
  compose,
  headingOfVector,
  headingRotation,
  rotate,
  scale,
  type Frame,
  type Quat,
  type Vec3,
} from '../../shared/space/frame.ts';
import {
  CELL_SIZE_M,
  cellIndex,
  CELLS_PER_SIDE,
  columnOf,
  LANDBLOCK_SIZE_M,
  rowOf,
} from '../../shared/space/position.ts';
import { isOnRoad } from '../../shared/terrain/roads.ts';
import { sampleGround, unpackTerrain, VERTICES_PER_SIDE } from '../../shared/terrain/surface.ts';
import type { Terrain } from './land-records.ts';

export interface SceneryRules {
  /** The scenes that a vertex chooses among. */
  scenesFor(terrainType: number, sceneSlot: number): readonly number[];
  objectsOf(scene: number): readonly SceneObject[];
  /** Whether a model in this frame keeps clear of the landblock's edges. */
  fits(model: number, frame: Frame): boolean;
  /** Where buildings stand. Nothing grows in their cells. */
  readonly buildings: readonly Vec3[];
}

/** A vertex's column and row on the whole map, and an object's index in its scene. */
export interface Seed {
  readonly x: number;
  readonly y: number;
  readonly index: number;
}

const SALT = { presence: 23399, east: 45773, north: 72719, size: 32593, heading: 63127 };
/** A level slope has no downhill. */
const LEAST_TILT = 0.0002;

const { imul } = Math;

/** A 32-bit hash as a fraction, by retail's rounded value for 2 to the -32. */
export const hashFraction = (hash: number) => (hash >>> 0) * 2.3283064e-10;

const placeHash = (x: number, y: number) => imul(y, 1813693831) - imul(x, 1109124029);

function draw({ x, y, index }: Seed, salt: number): number {
  return hashFraction(placeHash(x, y) - imul(index + salt, imul(x * y, 1360117743) + 1888038839));
}

/** From the vertex. A vertex's whole scene is turned by the same number of quarters. */
export function offsetOf(object: SceneObject, seed: Seed): Vec3 {
  const [baseX, baseY, z] = object.frame.origin;
  const x = Math.fround(baseX + Math.max(0, object.displaceXM) * draw(seed, SALT.east));
  const y = Math.fround(baseY + Math.max(0, object.displaceYM) * draw(seed, SALT.north));
  const turn = hashFraction(
    placeHash(seed.x, seed.y) - imul(seed.x * seed.y, 1870387557) - 402451965,
  );
  if (turn < 0.5) return turn < 0.25 ? [x, y, z] : [-y, x, z];
  return turn < 0.75 ? [-x, -y, z] : [y, -x, z];
}

export function scaleOf({ minScale, maxScale }: SceneObject, seed: Seed): number {
  if (minScale === maxScale) return maxScale;
  return minScale * (maxScale / minScale) ** draw(seed, SALT.size);
}

export function rotationOf(object: SceneObject, seed: Seed, ground: Vec3): Quat {
  const base = object.frame.rotation;
  if (object.align !== 0) {
    const level = Math.hypot(ground[0], ground[1]) < LEAST_TILT;
    return headed(base, level ? 0 : headingOfVector(scale(ground, -1)));
  }
  if (object.maxRotationDeg <= 0) return base;
  return headed(base, object.maxRotationDeg * draw(seed, SALT.heading));
}

/** Setting a heading keeps the pitch and drops any roll. */
function headed(base: Quat, headingDeg: number): Quat {
  const halfPitch = Math.atan(rotate([0, 1, 0], base)[2]) / 2;
  return compose(headingRotation(headingDeg), [Math.sin(halfPitch), 0, 0, Math.cos(halfPitch)]);
}

export function placeScenery(land: Terrain, rules: SceneryRules): PlacedModel[] {
  const cellOf = ([xM, yM]: Vec3) => cellIndex(xM) * CELLS_PER_SIDE + cellIndex(yM);
  const builtOn = new Set(rules.buildings.filter((origin) => isInside(origin)).map(cellOf));
  return [...land.terrain].flatMap((word, vertex) => {
    const column = Math.floor(vertex / VERTICES_PER_SIDE);
    const row = vertex % VERTICES_PER_SIDE;
    const x = columnOf(land.landblock) * CELLS_PER_SIDE + column;
    const y = rowOf(land.landblock) * CELLS_PER_SIDE + row;
    const { type, sceneSlot } = unpackTerrain(word);
    const scenes = rules.scenesFor(type, sceneSlot);
    const choice = hashFraction(placeHash(x, y) + imul(x * y, 712977289) + 2139937281);
    const scene = scenes[Math.floor(choice * scenes.length)];
    if (scene === undefined) return [];

    return rules.objectsOf(scene).flatMap((object, index) => {
      const seed = { x, y, index };
      if (object.weenie !== 0 || !(draw(seed, SALT.presence) < object.frequency)) return [];
      const [eastM, northM] = offsetOf(object, seed);
      const xM = Math.fround(column * CELL_SIZE_M + eastM);
      const yM = Math.fround(row * CELL_SIZE_M + northM);
      const { heightM, normal } = sampleGround(land, xM, yM);
      const origin: Vec3 = [xM, yM, heightM];
      if (!isInside(origin) || isOnRoad(land.terrain, xM, yM)) return [];
      const flatness = Math.fround(normal[2]);
      if (builtOn.has(cellOf(origin)) || flatness < object.minSlope || flatness > object.maxSlope) {
        return [];
      }
      const frame = { origin, rotation: rotationOf(object, seed, normal) };
      const { model } = object;
      return rules.fits(model, frame) ? { model, frame, scale: scaleOf(object, seed) } : [];
    });
  });
}

export function isInside([xM, yM]: Vec3, marginM = 0): boolean {
  return Math.min(xM, yM) >= marginM && Math.max(xM, yM) < LANDBLOCK_SIZE_M - marginM;
}
