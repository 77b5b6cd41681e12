import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { groundGeometry } from '../../../renderer/scene/land/ground-geometry.ts';
import { viewReachM } from '../../../renderer/scene/land/view-reach.ts';
import { landblockDistance } from '../../../shared/space/position.ts';
import { packTerrain, sampleGround, vertexIndex } from '../../../shared/terrain/surface.ts';
import { HOME, landBlockOf, tinyWorld } from '../../support/tiny-world.ts';

function geometryOf(record) {
  const { bake } = tinyWorld({ cell: [record] });
  const view = bake({ kind: 'landblock', landblock: HOME });
  return { view, ...groundGeometry(view, bake({ kind: 'landscape' })) };
}

test('every triangle faces up, and lies on the ground that is walked on', () => {
  const heights = Uint8Array.from({ length: 81 }, (_, vertex) => (vertex * vertex) % 17);
  const { view, positions, indices } = geometryOf({ ...landBlockOf(HOME, 0), heights });
  expect(indices).toHaveLength(128 * 3);
  for (let start = 0; start < indices.length; start += 3) {
    const [a, b, c] = indices.slice(start, start + 3).map((n) => positions.slice(n * 3, n * 3 + 3));
    const [x, y, z] = a.map((part, axis) => (part + b[axis] + c[axis]) / 3);
    expect(sampleGround(view, x, y).heightM).toBeCloseTo(z);
    expect(vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a))[2]).toBeGreaterThan(0);
  }
});

test("a lone water vertex meets its mask's marked corner in all four of its cells", () => {
  const word = (vertex) =>
    packTerrain({ type: vertex === vertexIndex(2, 5) ? 18 : 0, road: 0, sceneSlot: 0 });
  const { positions, paint } = geometryOf(landBlockOf(HOME, 0, word));
  const there = [...Array(256).keys()].filter(
    (n) => positions[n * 3] === 48 && positions[n * 3 + 1] === 120,
  );
  const values = (name) => there.map((n) => paint[name].slice(n * 4, n * 4 + 4));
  // The mask's code is 8, the north-west, which is the first texel of its first row.
  expect(values('overlay0')).toEqual(Array(4).fill([0, 0, 0, 2]));
  expect(values('wetness')).toEqual(Array(4).fill([0, 1, 0, 0]));
  expect(values('tiling')).toEqual(Array(4).fill([2, 4, 1, 1]));
});

test('the view reaches to the nearest landblock that is not shown', () => {
  const within = (radius) => (landblock) => landblockDistance(landblock, HOME) <= radius;
  expect(viewReachM(HOME, [96, 30, 0], within(4))).toBe(4 * 192 + 30);
  expect(viewReachM(HOME, [182, 96, 0], within(2))).toBe(2 * 192 + 10);
  expect(viewReachM(0x0020, [50, 96, 0], () => true)).toBe(50);
});
