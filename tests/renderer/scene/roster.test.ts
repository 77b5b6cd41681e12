import { expect, test } from 'vitest';
import { Roster } from '../../../renderer/scene/entities/roster.ts';
import { TickClock } from '../../../renderer/scene/entities/tick-clock.ts';
import type { Track } from '../../../renderer/scene/entities/track.ts';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import { displacement } from '../../../shared/space/position.ts';
import { EAST } from '../../support/record-builders.ts';
import { at, receipts } from './receipts.ts';

function setUp() {
  const roster = new Roster();
  const track = () => roster.shown.get(1).site as Track;
  return {
    ...receipts(),
    roster,
    track,
    tick: (tick, ...batch) => roster.apply({ timeMs: tick * TICK_MS, receipts: batch }),
    eastAt: (tick) => displacement(at(0, 0), track().at(tick * TICK_MS))[0],
  };
}

test('receipts for another incarnation, or out of order, change nothing', () => {
  const { roster, tick, place, move, withdraw, eastAt } = setUp();
  const late = move(1, at(9, 0), { incarnation: 2 });
  tick(0, place(1, at(1, 0)), place(1, at(2, 0), { incarnation: 2 }));
  tick(1, move(1, at(8, 0)), withdraw(1), late, move(7, at(0, 0)));
  expect([[...roster.shown.keys()], eastAt(5)]).toEqual([[1], 2]);
  tick(2, withdraw(1, { incarnation: 2 }));
  expect(roster.shown.size).toBe(0);
});

test('movement glides across a landblock seam, turns the short way, and never overshoots', () => {
  const { tick, place, move, track, eastAt } = setUp();
  tick(0, place(1, at(191, 0, 0, 350)));
  tick(1, move(1, at(3, 0, 0, 30, EAST)));
  expect([-1, 0.25, 0.75, 9].map(eastAt)).toEqual(
    [191, 192, 194, 195].map((x) => expect.closeTo(x)),
  );
  expect(headingOf(track().at(TICK_MS / 2).rotation)).toBeCloseTo(10);
});

test('a first step after a rest takes one tick, and a snap takes none', () => {
  const { tick, place, move, eastAt } = setUp();
  tick(0, place(1, at(0, 0)));
  tick(100, move(1, at(1, 0)));
  expect([eastAt(98.5), eastAt(99.5)]).toEqual([0, expect.closeTo(0.5)]);
  tick(101, move(1, at(80, 0), { snap: true }));
  expect(eastAt(100.5)).toBe(80);
});

test('a steady run stays steady on screen though its batches arrive unevenly', () => {
  const { tick, place, move, eastAt } = setUp();
  const clock = new TickClock();
  const steps = [];
  let next = 1;
  let last = 0;
  tick(0, place(1, at(0, 0)));
  for (let nowMs = 0; nowMs < 3000; nowMs++) {
    if (nowMs >= next * TICK_MS + ((next * 7) % 13)) {
      clock.observe(next * TICK_MS, nowMs + 5000);
      tick(next, move(1, at(next, 0)));
      next++;
    }
    if (nowMs % 10 !== 0) continue;
    const now = eastAt(clock.pictureTimeMs(nowMs + 5000) / TICK_MS);
    if (nowMs > 500) steps.push(now - last);
    last = now;
  }
  expect(Math.min(...steps)).toBeGreaterThan(0.27);
  expect(Math.max(...steps)).toBeLessThan(0.36);
});

test('the picture catches up with a simulation that stalled', () => {
  const clock = new TickClock();
  clock.observe(1000, 1000);
  clock.observe(1033, 9000);
  expect(clock.pictureTimeMs(9000)).toBeCloseTo(1033 - TICK_MS * 1.5);
});
