// The picture of a real client's receipts, drawn at several frame rates.

import { expect, test } from 'vitest';
import { Animator } from '../../../renderer/scene/entities/animator.ts';
import { Roster } from '../../../renderer/scene/entities/roster.ts';
import { TickClock } from '../../../renderer/scene/entities/tick-clock.ts';
import type { Track } from '../../../renderer/scene/entities/track.ts';
import { FLOATS_PER_FRAME } from '../../../shared/records/index.ts';
import { metresBetween } from '../../support/distance.ts';
import { RUN_RATE } from '../../support/plain-sheet.ts';
import { usePractice } from '../../support/practice.ts';
import { fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();
const PARTS = 18;

/** The player runs for 2.5 s, stops, waves and sits down. Times count from the start of that. */
function record() {
  const { rig, seat, arrive } = puppetShow(practice, fromSpawn([0, 12, 0]));
  arrive();
  const batches = [seat.client.snapshot()];
  const take = seat.take.bind(seat);
  seat.take = (output) => {
    batches.push(...output.batches);
    take(output);
  };
  seat.steer({ forward: 1 });
  rig.run(2.5);
  seat.steer();
  seat.command({ name: 'gesture', gesture: 'wave' });
  rig.run(1);
  seat.command({ name: 'gesture', gesture: 'sit' });
  rig.run(1);
  return { batches, guid: seat.guid, snapshot: seat.client.snapshot() };
}

function picture(guid: number) {
  const roster = new Roster();
  const animations = (id) => (practice.load({ kind: 'animation', id }) as never)['asset'];
  const animator = new Animator(new Float32Array(PARTS * FLOATS_PER_FRAME), animations);
  const at = (timeMs: number) => {
    const { site, playbacks } = roster.shown.get(guid);
    animator.pose(playbacks, timeMs);
    return { position: (site as Track).at(timeMs), poses: animator.poses.slice() };
  };
  return { roster, at };
}

/** Each batch reaches the window up to 12 ms late. */
function film({ batches, guid }, framesPerS: number) {
  const [{ roster, at }, clock] = [picture(guid), new TickClock()];
  const startMs = batches[0].timeMs;
  const due = batches.map((batch, n) => ({ batch, ms: batch.timeMs + ((n * 7) % 13) }));
  return Array.from({ length: 6 * framesPerS }, (_, frame) => {
    const nowMs = startMs + (frame * 1000) / framesPerS;
    while (due[0]?.ms <= nowMs) {
      const { batch, ms } = due.shift();
      clock.observe(batch.timeMs, ms);
      roster.apply(batch);
    }
    return at(clock.pictureTimeMs(nowMs));
  });
}

function furthestPartM(a: Float32Array, b: Float32Array) {
  const starts = Array.from({ length: PARTS }, (_, part) => part * FLOATS_PER_FRAME);
  return Math.max(
    ...starts.map((at) => Math.hypot(...[0, 1, 2].map((n) => a[at + n] - b[at + n]))),
  );
}

const between = (frames, measure) => frames.slice(1).map((frame, n) => measure(frames[n], frame));

test.each([20, 60, 144])('at %i frames a second, a run is steady and no limb jumps', (rate) => {
  const frames = film(record(), rate);
  const running = frames.slice(rate / 2, rate * 2.25);
  for (const speed of between(running, (a, b) => metresBetween(a.position, b.position) * rate)) {
    expect(speed / (4 * RUN_RATE)).toBeCloseTo(1, 1);
  }
  const limbMps = between(frames, (a, b) => furthestPartM(a.poses, b.poses) * rate);
  expect(Math.max(...limbMps)).toBeLessThan(16);
  expect(Math.min(...limbMps.slice(rate / 2, rate * 2.25))).toBeGreaterThan(1);
});

test('every frame rate shows the same pose at the same moment', () => {
  const recording = record();
  const [slow, fast] = [20, 144].map((rate) => film(recording, rate));
  for (let quarter = 1; quarter < 24; quarter++) {
    expect(fast[quarter * 36].poses).toEqual(slow[quarter * 5].poses);
  }
});

test('a window that attaches in the middle of a link shows what the other does', () => {
  const { batches, guid, snapshot } = record();
  const [first, late] = [picture(guid), picture(guid)];
  for (const batch of batches) first.roster.apply(batch);
  late.roster.apply(snapshot);
  const moments = [0, 200, 3000].map((afterMs) => snapshot.timeMs + afterMs);
  expect(moments.map(late.at)).toEqual(moments.map(first.at));
  expect(furthestPartM(late.at(moments[0]).poses, late.at(moments[2]).poses)).toBeGreaterThan(0.2);
});
