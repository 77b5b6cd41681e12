import { expect, test } from 'vitest';
import { Animator, FADE_MS } from '../../../renderer/scene/entities/animator.ts';
import { mixPoses, sample } from '../../../renderer/scene/entities/film.ts';
import { packFrames, unpackFrames } from '../../../shared/records/index.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import { frameAt, ID } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

// In this animation the second part's x is 10, 20 and 40.
const stride = tinyWorld().bake({ kind: 'animation', id: ID.stride });
const animations = (id) => (id === ID.stride ? stride : undefined);
const playing = (clips, sinceMs = 0, framesPlayed = 0) => ({
  sinceMs,
  framesPlayed,
  clips: clips.map((changes) => ({
    ...{ animation: ID.stride, lowFrame: 0, highFrame: 2, framesPerS: 1 },
    ...changes,
  })),
});

function armAt(playback, timeS) {
  const poses = new Float32Array(14);
  sample(playback, timeS * 1000, animations, poses);
  return poses[7];
}

test.each([
  ['loops, blending its last frame into its first', [{}], [0.5, 2.5, 3, 301], [15, 25, 10, 20]],
  ['plays a negative rate from the high frame', [{ framesPerS: -2 }], [0, 0.5, 1], [40, 20, 10]],
  ['includes its high frame', [{ lowFrame: 1 }], [0, 1, 2], [20, 40, 20]],
  ['holds a frame at a rate of nothing', [{ lowFrame: 1, framesPerS: 0 }], [0, 7.3], [20, 20]],
  ['repeats only its last clip', [{ highFrame: 0 }, { lowFrame: 1 }], [0.5, 2, 3], [15, 40, 20]],
  ['with no clips poses nothing', [], [0, 1], [0, 0]],
])('a playback %s', (_, clips, times, expected) => {
  expect(times.map((timeS) => armAt(playing(clips), timeS))).toEqual(expected);
});

test('a playback goes on from the time and the frame that it names', () => {
  const playback = playing([{}, { highFrame: 0 }], 5000, 1.5);
  expect([4, 5, 5.5, 6.5].map((timeS) => armAt(playback, timeS))).toEqual([30, 30, 40, 10]);
});

test('poses turn the short way round', () => {
  const out = new Float32Array(7);
  mixPoses(out, packFrames([frameAt(0, 0, 0, 350)]), packFrames([frameAt(0, 0, 0, 30)]), 0.5);
  expect(headingOf(unpackFrames(out)[0].rotation)).toBeCloseTo(10);
});

const newAnimator = () =>
  new Animator(packFrames([1, 2, 3].map((x) => frameAt(x, 0, 0))), animations);

test('a playback waits for its time and fades in, and parts that it lacks stay at rest', () => {
  const animator = newAnimator();
  const playbacks = [playing([{ highFrame: 0 }]), playing([{ lowFrame: 2 }], 1000)];
  const xs = [990, 1000 + FADE_MS / 2, 1000 + FADE_MS].map((timeMs) => {
    animator.pose(playbacks, timeMs);
    return [animator.poses[7], animator.poses[14]];
  });
  expect(xs).toEqual([
    [10, 3],
    [25, 3],
    [40, 3],
  ]);
});

test('the last pose is held while an animation has not loaded', () => {
  const animator = newAnimator();
  const playbacks = [playing([{ lowFrame: 2 }]), playing([{ animation: ID.idle }], 1000)];
  for (const timeMs of [900, 5000]) animator.pose(playbacks, timeMs);
  expect(animator.poses[7]).toBe(40);
});
