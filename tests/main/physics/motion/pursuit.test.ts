import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, headingOf, length, subtract } from '../../../../shared/space/frame.ts';
import { Dummy, moveOrder, spot, turnOrder } from '../../../support/motion-tables.ts';

const QUARRY = 7;
const body = (east, north) => ({ position: spot(east, north), radiusM: 0.5, heightM: 1.8 });

function chasing(east, north, changes = {}, dummy = new Dummy()) {
  dummy.others.set(QUARRY, body(east, north));
  dummy.mover.pursue(moveOrder({ target: QUARRY, betweenSurfaces: true, ...changes }));
  return dummy;
}

function finish(dummy: Dummy, eachTick = () => {}) {
  for (let ticks = 0; dummy.tick().mover.guided; ticks++) {
    if (ticks > 2000) throw new Error('It is still under orders.');
    eachTick();
  }
  return dummy;
}

const apartM = (dummy: Dummy) =>
  length(subtract(dummy.others.get(QUARRY).position.origin, dummy.position.origin));
const heading = (dummy: Dummy) => headingOf(dummy.position.rotation);

test('a turn takes the short way, and never passes its heading', () => {
  const dummy = new Dummy();
  dummy.mover.pursue(turnOrder({ headingDeg: 260 }));
  finish(dummy, () => expect(heading(dummy)).toBeGreaterThan(259.999));
  expect(heading(dummy)).toBeCloseTo(260);
});

test('a turn may leave a walk going', () => {
  const [going, stopped] = [true, false].map((keepsGoing) => {
    const dummy = new Dummy().bear({ forward: 1 });
    dummy.mover.pursue(turnOrder({ headingDeg: 40, keepsGoing }));
    return length(finish(dummy).position.origin);
  });
  expect([going > 1, stopped]).toEqual([true, 0]);
});

test('a target that moves is followed, and reached surface to surface', () => {
  const dummy = chasing(0, 8);
  let east = 0;
  finish(dummy, () => dummy.others.set(QUARRY, body((east += 0.04), 8)));
  expect(dummy.position.origin[0]).toBeGreaterThan(1);
  expect(apartM(dummy)).toBeCloseTo(1.55, 0.9);
});

test('the final heading is measured from the way to where the target now is', () => {
  const dummy = chasing(0, 8, { finalHeadingDeg: 90 });
  dummy.tick(1).others.set(QUARRY, body(3, 8));
  const [east, north] = subtract([3, 8, 0], finish(dummy).position.origin);
  expect(heading(dummy)).toBeCloseTo((Math.atan2(east, north) * 180) / Math.PI + 90);
});

test('a target that vanishes ends the chase, and so does going too far', () => {
  const lost = chasing(0, 30, { sticky: true }).tick(10);
  lost.others.clear();
  expect(finish(lost).tick(10).position.origin[1]).toBeCloseTo((10 * 4) / 30);
  const tired = finish(chasing(0, 30, { giveUpM: 5, sticky: true }));
  expect(tired.position.origin[1]).toBeCloseTo(5.07, 1);
});

test.each([
  ['backs away facing it', true, 0],
  ['flees with its back to it', false, 180],
])('a body that is too near its target %s', (_, backsAway, headingDeg) => {
  const dummy = chasing(0, 2, { nearestM: 4, furthestM: 6, backsAway });
  const early = dummy.tick(5).position.origin[1];
  finish(dummy);
  expect([early <= 0, heading(dummy)]).toEqual([true, expect.closeTo(headingDeg)]);
  expect(apartM(dummy)).toBeCloseTo(5.05, 0.9);
});

test('a place is reached however the runner is jostled, and whatever its height', async () => {
  const metres = fc.integer({ min: -40, max: 40 });
  const shove = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));
  await fc.assert(
    fc.property(metres, metres, fc.nat(3), fc.array(shove, { maxLength: 8 }), (x, y, z, shoves) => {
      const dummy = new Dummy();
      dummy.mover.runRate = 4.5;
      dummy.mover.pursue(moveOrder({ place: spot(x, y, z), runBeyondM: 0 }));
      for (const [east, north] of shoves) {
        if (!dummy.tick(9).mover.guided) break;
        dummy.position = {
          ...dummy.position,
          origin: add(dummy.position.origin, [east, north, 0]),
        };
      }
      const [east, north] = finish(dummy).position.origin;
      expect(Math.hypot(east - x, north - y)).toBeLessThan(1);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a sticky order keeps the body 0.3 m from its target and facing it, for a second', () => {
  const dummy = chasing(0, 1.2, { sticky: true }).tick(1);
  expect(apartM(dummy)).toBeCloseTo(1.3);
  dummy.others.set(QUARRY, body(3, -0.1));
  expect(apartM(dummy.tick(1))).toBeCloseTo(3 - 20 / 30);
  expect([apartM(dummy.tick(5)), heading(dummy)]).toEqual([
    expect.closeTo(1.3),
    expect.closeTo(90),
  ]);
  expect([dummy.tick(23).mover.guided, dummy.tick(1).mover.guided]).toEqual([true, false]);
});

test('sticking ends with the action that it came with', () => {
  const dummy = new Dummy({
    animations: { idle: { frames: 1 }, blow: { frames: 5 } },
    cycles: { 'nonCombat ready': { clips: [['idle']] } },
    links: { 'nonCombat ready wave': { clips: [['blow'], ['blow']] } },
  });
  dummy.others.set(QUARRY, body(0, 2));
  dummy.act('wave');
  dummy.mover.stickTo(QUARRY);
  expect([dummy.tick(9).mover.guided, dummy.tick(1).mover.guided]).toEqual([true, false]);
});
