import { describe, expect, it } from 'vitest';
import { GROUND } from '../../../../main/practice/world/art/ground.ts';
import { CORNER_MASKS, ROAD_MASKS, SIDE_MASKS } from '../../../../main/practice/world/art/masks.ts';
import { FRAMES_PER_S } from '../../../../main/practice/world/mesh/parts.ts';
import { RUN, SIDESTEP, WALK } from '../../../../main/practice/world/person/gaits.ts';
import { ANKLE_HEIGHT_M, framesOf } from '../../../../main/practice/world/person/skeleton.ts';
import { PARTS } from '../../../../main/practice/world/person/wardrobe.ts';
import { add, length, scale, subtract, ZERO } from '../../../../shared/space/frame.ts';

describe('terrain art', () => {
  it.each([...CORNER_MASKS, ...SIDE_MASKS, ...ROAD_MASKS])(
    'has a mask for code $code that is black at just those corners',
    ({ code, material }) => {
      const picture = material.draw();
      if (picture.kind !== 'mask') throw new Error('not a mask');
      const { width, levels } = picture;
      // South-west, south-east, north-east and north-west, with north at the top.
      const corners = [levels.length - width, levels.length - 1, width - 1, 0].map(
        (at) => levels[at],
      );
      expect(corners).toEqual([1, 2, 4, 8].map((bit) => (code & bit ? 0 : 255)));
    },
  );

  it.each(Object.entries(GROUND))('tiles %s with no seam', (_, material) => {
    const picture = material.draw();
    if (picture.kind !== 'colour') throw new Error('not in colour');
    const { width: size, bgra } = picture;
    for (const [across, along] of [
      [1, size],
      [size, 1],
    ] as const) {
      const green = (line: number, n: number) =>
        bgra[((line % size) * across + n * along) * 4 + 1] ?? 0;
      const stepAfter = (line: number) =>
        Array.from({ length: size }, (_, n) =>
          Math.abs(green(line, n) - green(line + 1, n)),
        ).reduce((a, b) => a + b);
      const inside = Array.from({ length: size - 1 }, (_, line) => stepAfter(line));
      expect(stepAfter(size - 1)).toBeLessThanOrEqual(Math.max(...inside));
    }
  });
});

describe.each(Object.entries({ WALK, RUN, SIDESTEP }))(
  'the gait %s',
  (_, { frames, travel = ZERO, poseAt }) => {
    const ankles = Array.from({ length: frames }, (_, n) => {
      const ankle = framesOf(poseAt(n / frames))[PARTS.indexOf('leftFoot')]?.origin ?? ZERO;
      return add(ankle, scale(travel, n / FRAMES_PER_S));
    });

    it('keeps its feet out of the ground', () => {
      expect(Math.min(...ankles.map(([, , z]) => z))).toBeGreaterThan(ANKLE_HEIGHT_M - 0.005);
    });

    it('holds a planted foot still while the body travels', () => {
      const planted = ankles.slice(0, frames / 2).filter(([, , z]) => z < ANKLE_HEIGHT_M + 0.005);
      expect(planted.length).toBeGreaterThan(2);
      for (const ankle of planted)
        expect(length(subtract(ankle, planted[0] ?? ZERO))).toBeLessThan(0.01);
    });
  },
);
