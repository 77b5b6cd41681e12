import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { headingRotation } from '../../../shared/space/frame.ts';
import { displacement } from '../../../shared/space/position.ts';
import { metresBetween } from '../../support/distance.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';
import { Rig } from '../../support/rig.ts';

const practice = usePractice();

test('whatever either side missed for a while, a player ends up seen where they stand', async () => {
  const move = fc.record({
    keys: fc.record({
      forward: fc.constantFrom(-1, 0, 1),
      sidestep: fc.constantFrom(-1, 0, 1),
      turn: fc.constantFrom(-1, 0, 1),
    }),
    jumps: fc.boolean(),
    tenths: fc.integer({ min: 1, max: 12 }),
    unplugged: fc.constantFrom(undefined, 0, 1),
  });
  await fc.assert(
    fc.property(fc.array(move, { minLength: 2, maxLength: 5 }), (moves) => {
      const rig = new Rig(practice);
      const seats = [rig.join('Ann'), rig.join('Bob')];
      const [ann, bob] = seats;
      bob.type('/face 180', '/run 5');
      for (const { keys, jumps, tenths, unplugged } of moves) {
        seats.forEach((seat, index) => (seat.unplugged = index === unplugged));
        bob.steer(keys);
        if (jumps) bob.command({ name: 'charge-jump' });
        rig.run(tenths / 10);
        if (jumps) bob.command({ name: 'release-jump' });
      }
      bob.steer();
      rig.run(1.5);
      for (const seat of seats) seat.unplugged = false;
      rig.run(9);
      expect(metresBetween(ann.positionOf(bob.guid), bob.positionOf())).toBeLessThan(0.06);
    }),
    { seed: 11, numRuns: 40, endOnFailure: true },
  );
});

test('a landing that the server marks as mid-air is believed, since it is on the ground', () => {
  const { rig, seat, say, arrive } = puppetShow(practice);
  const leaper = actorAt(0x50000002, fromSpawn([2, -20, 0]));
  arrive();
  say(leaper.creation());
  leaper.position = fromSpawn([2, -25, 0]);
  say(leaper.launch([0, 0, 4]), leaper.reportPosition(false));
  rig.run(3);
  expect(metresBetween(seat.positionOf(leaper.guid), leaper.position)).toBeLessThan(0.06);
});

test('a runner whose positions stop is held within 50 m, and goes on when they come again', () => {
  const { rig, seat, say, arrive } = puppetShow(practice);
  const runner = actorAt(0x50000002, { ...fromSpawn([0, -4, 0]), rotation: headingRotation(180) });
  arrive();
  say(runner.creation(), runner.move({ ...STANDING, running: true, forward: 3 }, true));
  rig.run(20);
  const held = seat.positionOf(runner.guid);
  expect(metresBetween(held, runner.position)).toSatisfy((metres) => metres > 49 && metres < 50.1);
  runner.position = held;
  say(runner.reportPosition());
  expect(metresBetween(seat.positionOf(runner.guid), held)).toBeGreaterThan(1);
});

test('a position in mid-air moves nothing', () => {
  const { rig, seat, say, arrive } = puppetShow(practice);
  const leaper = actorAt(0x50000002, fromSpawn([0, 4, 0]));
  arrive();
  say(leaper.creation());
  const before = seat.positionOf(leaper.guid);
  leaper.position = fromSpawn([0, 7, 0.1]);
  say(leaper.reportPosition(false));
  rig.run(2);
  expect(seat.positionOf(leaper.guid)).toEqual(before);
});

test('a runner is seen to move steadily from one position to the next', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  bob.type('/face 180');
  bob.steer({ forward: 1 });
  rig.run(1.5);
  const strides = [];
  for (let tick = 0; tick < 150; tick++) {
    const from = ann.positionOf(bob.guid);
    rig.tick();
    strides.push(-displacement(from, ann.positionOf(bob.guid))[1]);
  }
  expect(Math.min(...strides)).toBeGreaterThan(0.5 * Math.max(...strides));
});
