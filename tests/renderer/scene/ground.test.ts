import * as fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import {
  COAT_FLAG,
  COATS,
  GROUND_MESHES,
  paintRow,
  shapeRow,
} from '../../../renderer/scene/terrain/ground-rows.ts';
import { FAR_LEVELS } from '../../../renderer/scene/terrain/levels.ts';
import { ViewReach } from '../../../renderer/scene/terrain/view-reach.ts';
import { landblockDistance } from '../../../shared/space/position.ts';
import { packTerrain, sampleGround, vertexIndex } from '../../../shared/terrain/surface.ts';
import { maskUv } from '../../../shared/terrain/texturing.ts';
import { EAST, HOME, landBlockOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const NORTH = HOME + 1;
const LEVELS = [...GROUND_MESHES.keys()];

const viewOf = (landblock, heightAt) => ({
  landblock,
  heights: Float32Array.from({ length: 81 }, (_, n) => heightAt(Math.floor(n / 9), n % 9)),
  normals: new Float32Array(243),
  cells: [],
  objects: [],
});

/** As the vertex shader places them. */
function trianglesOf(view, level, [eastM, northM] = [0, 0]) {
  const row = shapeRow(view);
  const { places, indices } = GROUND_MESHES[level];
  const points = indices.map((index) => {
    const [vertex, heightM] = row.subarray(places[index * 3] * 4);
    return [eastM + Math.floor(vertex / 9) * 24, northM + (vertex % 9) * 24, heightM];
  });
  return Array.from({ length: points.length / 3 }, (_, n) => points.slice(n * 3, n * 3 + 3));
}

const areaOf = ([a, b, c]) => vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a))[2] / 2;

describe('the shape of the ground', () => {
  const lumpy = viewOf(HOME, (x, y) => (x * 9 + y) ** 2 % 17);

  test('close by, it is the ground that is walked on', () => {
    for (const [a, b, c] of trianglesOf(lumpy, 0)) {
      const [x, y, z] = a.map((part, axis) => (part + b[axis] + c[axis]) / 3);
      expect(sampleGround(lumpy, x, y).heightM).toBeCloseTo(z);
    }
  });

  test.each([
    [0, 128],
    [1, 48],
    [2, 32],
  ])('level %i covers the landblock once with %i triangles that face up', (level, count) => {
    const areas = trianglesOf(lumpy, level).map(areaOf);
    expect(areas).toHaveLength(count);
    expect(Math.min(...areas)).toBeGreaterThan(0);
    expect(areas.reduce((sum, area) => sum + area)).toBe(192 * 192);
  });

  test('whatever levels four landblocks are at, every inner edge joins two triangles exactly', async () => {
    const heights = fc.array(fc.nat(400), { minLength: 17 * 17, maxLength: 17 * 17 });
    const level = fc.constantFrom(...LEVELS);
    const property = fc.property(heights, fc.tuple(level, level, level, level), (field, levels) => {
      const triangles = [HOME, EAST, NORTH, EAST + 1].flatMap((landblock, n) => {
        const [east, north] = [n % 2, n >> 1];
        const view = viewOf(landblock, (x, y) => field[(east * 8 + x) * 17 + north * 8 + y]);
        return trianglesOf(view, levels[n], [east * 192, north * 192]);
      });
      const edges = triangles.flatMap((corners) =>
        corners.map((a, n) => [a, corners[(n + 1) % 3]]),
      );
      const known = new Set(edges.map(String));
      const onRim = ([a, b]) => [0, 1].some((axis) => a[axis] === b[axis] && a[axis] % 384 === 0);
      const open = edges.filter(([a, b]) => !known.has(String([b, a])));
      expect(known.size).toBe(edges.length);
      expect(open.filter((edge) => !onRim(edge))).toEqual([]);
    });
    await fc.assert(property, { seed: 8, numRuns: 60 });
  });

  test("a far level's error is the height of what it smooths away", () => {
    const errors = (heightAt) =>
      FAR_LEVELS.map((level) => Math.round(level.errorM(viewOf(HOME, heightAt).heights)));
    const spike = (atX, atY) => (x, y) => 3 * x - y + (x === atX && y === atY ? 10 : 0);
    expect(errors(spike(-1, -1))).toEqual([0, 0]);
    expect(errors(spike(3, 5))).toEqual([10, 10]);
    expect(errors(spike(2, 6))).toEqual([5, 10]);
  });
});

describe('the paint of the ground', () => {
  const coatsAround = (word) => {
    const words = (vertex) =>
      packTerrain({ type: 0, road: 0, sceneSlot: 0, ...(vertex === vertexIndex(2, 5) && word) });
    const { bake } = tinyWorld({ cell: [landBlockOf(HOME, 0, words)] });
    const row = paintRow(bake({ kind: 'landblock', landblock: HOME }), bake({ kind: 'landscape' }));
    return [1, 2].flatMap((x) =>
      [4, 5].map((y) =>
        Array.from({ length: COATS }, (_, coat) => {
          const [texture, tiling, mask, flags] = row.subarray(((x * 8 + y) * COATS + coat) * 4);
          const [uv, wet] = [maskUv(2 - x, 5 - y, flags & 3), (flags & COAT_FLAG.wet) > 0];
          return flags & COAT_FLAG.laid ? { texture, tiling, mask, wet, uv } : undefined;
        }),
      ),
    );
  };
  const grass = expect.objectContaining({ texture: 0, tiling: 2, wet: false });
  // Both masks have the code 8, the north-west, which is the first texel of their first row.
  const uv = [0, 0];

  test("a lone water vertex meets its mask's marked corner in all four of its cells", () => {
    const water = { texture: 2, tiling: 4, mask: 0, wet: true, uv };
    expect(coatsAround({ type: 18 })).toEqual(Array(4).fill([grass, water, ...Array(4)]));
  });

  test('so does a lone road vertex', () => {
    const road = { texture: 1, tiling: 3, mask: 4, wet: false, uv };
    expect(coatsAround({ road: 1 })).toEqual(Array(4).fill([grass, ...Array(3), road, undefined]));
  });
});

test('the view reaches nearly to the nearest landblock that is not shown, and never past it', () => {
  let radius = 4;
  const reach = new ViewReach((landblock) => landblockDistance(landblock, HOME) <= radius);
  for (let yM = 90; yM > 0; yM -= 3) {
    const spareM = 4 * 192 + yM - reach.from(HOME, [96, yM, 0]);
    expect(spareM).toBeGreaterThanOrEqual(0);
    expect(spareM).toBeLessThanOrEqual(8);
  }
  radius = 2;
  reach.forget();
  expect(reach.from(HOME, [96, 3, 0])).toBe(2 * 192 + 3 - 8);
  expect(new ViewReach(() => true).from(0x0020, [50, 96, 0])).toBe(50 - 8);
});
