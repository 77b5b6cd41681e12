import { expect, test } from 'vitest';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { PHYSICS_STATE, type ServerMessage } from '../../../main/protocol/index.ts';
import { isNewer } from '../../../main/world/stamps.ts';
import { metresBetween } from '../../support/distance.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();
const [GUARD, SWORD] = [0x80000001, 0x80000002];

function withGuard() {
  const show = puppetShow(practice);
  const guard = actorAt(GUARD, fromSpawn([2, 6, 0]));
  show.arrive();
  show.say(guard.creation());
  return { ...show, guard };
}

const setState = (state: number, stamp: number): ServerMessage => ({
  name: 'SetState',
  fields: { guid: GUARD, state, sequences: { instance: 0, state: stamp } },
});

const wield = (childPosition: number): ServerMessage => ({
  name: 'ParentEvent',
  fields: {
    ...{ parent: GUARD, child: SWORD, location: 1, placement: 1 },
    sequences: { parentInstance: 0, childPosition },
  },
});

test('stamps are compared the short way round', () => {
  expect([isNewer(0, 65535), isNewer(65535, 0), isNewer(5, 5)]).toEqual([true, false, false]);
});

test('an object that is at rest sends no more receipts', () => {
  const { rig, seat } = withGuard();
  rig.run(1);
  const before = seat.receipts.length;
  rig.run(3);
  expect(seat.shown.has(GUARD)).toBe(true);
  expect(seat.receipts.length).toBe(before);
});

test('a deleted guid comes back as a new incarnation, but a repeated create does not', () => {
  const { seat, say, guard } = withGuard();
  const { incarnation } = seat.shown.get(GUARD);
  say(guard.creation());
  expect(seat.shown.get(GUARD).incarnation).toBe(incarnation);
  say(guard.deletion());
  expect(seat.shown.has(GUARD)).toBe(false);
  say(guard.creation());
  expect(seat.shown.get(GUARD).incarnation).toBeGreaterThan(incarnation);
});

test('messages that were overtaken, or are for another instance, change nothing', () => {
  const { rig, seat, say, guard } = withGuard();
  const old = guard.reportPosition();
  guard.position = fromSpawn([2, 9, 0]);
  say(guard.reportPosition(), old, setState(0, 2), setState(PHYSICS_STATE.hidden, 1));
  say(actorAt(GUARD, guard.position, 4).deletion());
  rig.run(2);
  expect(metresBetween(seat.positionOf(GUARD), guard.position)).toBeLessThan(0.06);
});

test.each(['hidden', 'noDraw'])(
  '%s withdraws an object and what it holds, until cleared',
  (bit) => {
    const { seat, say } = withGuard();
    say(actorAt(SWORD).creation(), wield(1));
    expect(seat.shown.get(SWORD).site).toEqual({ kind: 'held', parent: GUARD, location: 1 });
    say(setState(PHYSICS_STATE[bit], 1));
    seat.type(`/why actor ${GUARD}`);
    expect([seat.shown.has(GUARD), seat.shown.has(SWORD)]).toEqual([false, false]);
    expect(seat.reports.at(-1)).toMatchObject({ event: 'why', guid: GUARD, drawn: false });
    say(setState(0, 2));
    expect([seat.shown.has(GUARD), seat.shown.has(SWORD)]).toEqual([true, true]);
  },
);

test('an item leaves the hand for a pack, and the pack for the ground', () => {
  const { seat, say } = withGuard();
  const sword = actorAt(SWORD, fromSpawn([-2, 4, 0]));
  const pickup = { guid: SWORD, sequences: { instance: 0, position: 2 } };
  say(sword.creation(), wield(1));
  say({ name: 'PickupEvent', fields: pickup });
  expect(seat.shown.has(SWORD)).toBe(false);
  say(sword.reportPosition(), sword.reportPosition(), sword.reportPosition());
  expect(metresBetween(seat.positionOf(SWORD), sword.position)).toBeLessThan(0.06);
});

test('a remote keeps walking between positions, and glides onto a correction', () => {
  const { rig, seat, say, guard } = withGuard();
  say(guard.move({ ...STANDING, forward: 1 }, false));
  const from = seat.positionOf(GUARD);
  rig.run(2);
  expect(metresBetween(from, seat.positionOf(GUARD))).toBeCloseTo(6.24, 0);
  guard.position = fromSpawn([0, 11, 0]);
  // The link that ends a walk carries the body a little further.
  say(guard.move(STANDING, false));
  say(guard.reportPosition());
  rig.run(2);
  expect(metresBetween(seat.positionOf(GUARD), guard.position)).toBeLessThan(0.06);
  const trail = seat.trailOf(GUARD);
  const strides = trail.slice(1).map((position, index) => metresBetween(trail[index], position));
  expect(Math.max(...strides)).toBeLessThan(0.6);
});

test('an object out of sight is kept for longer than ACE keeps it, and is gone after 28 s', () => {
  const { rig, seat, say, guard } = withGuard();
  guard.position = fromSpawn([600, 0, 0]);
  say(guard.reportPosition());
  rig.run(26);
  expect(seat.positionOf(GUARD).cell).toBe(guard.position.cell);
  rig.run(2);
  expect(seat.shown.has(GUARD)).toBe(false);
});

test('a snapshot shows what the receipts so far have shown', () => {
  const { rig, seat, say, guard } = withGuard();
  say(actorAt(SWORD).creation(), wield(1), guard.move({ ...STANDING, forward: 1 }, false));
  rig.run(1);
  const { receipts } = seat.client.snapshot();
  expect(receipts).toHaveLength(3);
  expect(new Map(receipts.map((receipt) => [receipt.guid, receipt]))).toEqual(seat.shown);
});
