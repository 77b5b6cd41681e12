import { expect, test } from 'vitest';
import { Animator } from '../../../renderer/scene/entities/animator.ts';
import { Cycle, mixPoses } from '../../../renderer/scene/entities/cycle.ts';
import { packFrames, unpackFrames } from '../../../shared/records/index.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import { frameAt, ID, tinyWorld } from '../../support/tiny-world.ts';

// In this animation the second part's x is 10, 20 and 40.
const animation = tinyWorld().bake({ kind: 'animation', id: ID.stride });
const cycleOf = (...clips) =>
  new Cycle(
    clips.map((changes) => ({
      animation,
      clip: { lowFrame: 0, highFrame: -1, framesPerS: 1, ...changes },
    })),
  );

test.each([
  ['loops, blending its last frame into its first', [{}], [0.5, 2.5, 3, -0.5], [15, 25, 10, 25]],
  ['plays a negative rate from the high frame', [{ framesPerS: -2 }], [0, 0.5, 1], [40, 20, 10]],
  ['includes its high frame', [{ lowFrame: 1, highFrame: 2 }], [0, 1, 2], [20, 40, 20]],
  ['survives a high frame past the end', [{ highFrame: 99 }], [2, 3], [40, 10]],
  ['holds a frame at a rate of nothing', [{ lowFrame: 1, framesPerS: 0 }], [0, 7.3], [20, 20]],
  ['joins clips', [{ highFrame: 0 }, { lowFrame: 2, framesPerS: 2 }], [0.5, 1, 1.5], [25, 40, 10]],
  ['with no clips poses nothing', [], [0, 1], [0, 0]],
])('a cycle %s', (_, clips, times, expected) => {
  const sample = (timeS) => {
    const poses = new Float32Array(14);
    cycleOf(...clips).sample(timeS, poses);
    return poses[7];
  };
  expect(times.map(sample)).toEqual(expected);
});

test('poses turn the short way round', () => {
  const out = new Float32Array(7);
  mixPoses(out, packFrames([frameAt(0, 0, 0, 350)]), packFrames([frameAt(0, 0, 0, 30)]), 0.5);
  expect(headingOf(unpackFrames(out)[0].rotation)).toBeCloseTo(10);
});

test('a new cycle fades in, and parts that no animation covers stay at rest', () => {
  const animator = new Animator(packFrames([1, 2, 3].map((x) => frameAt(x, 0, 0))));
  const [low, high] = [cycleOf({ highFrame: 0 }), cycleOf({ lowFrame: 2 })];
  const xs = [low, high, high].map((cycle) => {
    animator.advance(cycle, 1, 0.1);
    return [animator.poses[7], animator.poses[14]];
  });
  expect(xs).toEqual([
    [10, 3],
    [25, 3],
    [40, 3],
  ]);
});
