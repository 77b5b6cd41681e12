import { expect, test } from 'vitest';
import { GEAR, PERSON, PLACES, SPAWN } from '../../main/practice/world/content.ts';
import { PHYSICS_STATE } from '../../main/protocol/index.ts';
import { add, cross, headingOf, scale } from '../../shared/space/frame.ts';
import { displacement, landblockOf } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { Footing, TOWN } from '../support/footing.ts';
import { usePractice } from '../support/practice.ts';
import { ALIVE, Prop } from '../support/prop.ts';
import { PRESENT, Stage } from './stage.ts';

const practice = usePractice();
const land = new Footing(practice);
const GUARD = 0x80000001;

/** The observer is south of the town, so that its north side is far off. */
function withGuard(position = land.clear(96, -50), observer = land.clear(96, -60)) {
  const stage = new Stage(practice, observer).arrive();
  const guard = new Prop('monster', GUARD, position);
  stage.say(guard.create());
  return { stage, guard };
}

/** It is in the world and ticking: it runs when it is told to. */
function expectRunning(stage: Stage, guard: Prop) {
  const from = stage.at(guard);
  stage.tell(guard.run(1));
  stage.rig.run(0.5);
  expect(metresBetween(from, stage.at(guard))).toBeGreaterThan(0.5);
  expect(stage.world.solids.space.holds(stage.at(guard).cell)).toBe(true);
}

test('P4 a far snap into an unloaded landblock is stored', () => {
  const { stage, guard } = withGuard();
  const far = land.ground(96, -500, 90, 0.3);
  stage.tell(guard.moveTo(far));
  expect([stage.lastRoute(guard), stage.lastPlacement(guard).outcome]).toEqual(['far', 'stored']);
  stage.expectAt(guard, far, 0.001);
  expect(stage.seat.receipts.at(-1)).toMatchObject({ kind: 'move', guid: GUARD, snap: true });
  expect(stage.showing(guard)).toMatchObject({ drawn: true, blip: false, solid: false });

  const further = land.ground(96, -504, 90, 0.3);
  stage.tell(guard.moveTo(further, { grounded: false }));
  stage.expectAt(guard, further, 0.001);
  stage.say(stage.me.forceTo(land.clear(96, -300)));
  stage.expectAt(guard, land.settle(further));
  expect(stage.entity(guard).placed.settled).toBe(true);
});

test.each([
  ['into a solid house', 4, () => land.ground(38, 58)],
  ['to a cell that the DATs lack', 3, () => ({ ...land.ground(96, 100), cell: 0xa9b40f00 })],
  ['to no cell at all', 3, () => ({ ...land.ground(96, 100), cell: 0 })],
  ['to a frame that is not a number', 2, () => ({ ...land.ground(96, 100), origin: [NaN, 0, 0] })],
])('P5 a far snap %s is rejected with code %i', (_, code, destination) => {
  const { stage, guard } = withGuard();
  const home = stage.at(guard);
  const told = stage.seat.receipts.length;
  stage.say(guard.moveTo(destination()));
  expect(stage.lastRoute(guard)).toBe('far');
  const { outcome, code: given } = stage.lastPlacement(guard);
  expect(`${outcome} ${given}`).toBe(`rejected ${code}`);
  stage.expectAt(guard, home, 1e-9);
  expect([stage.showing(guard), stage.seat.receipts.length]).toEqual([PRESENT, told]);
});

test('P5 a far snap into the middle of a giant is rejected with code 2', () => {
  const { stage, guard } = withGuard();
  const home = stage.at(guard);
  const giant = new Prop('monster', GUARD + 1, land.clear(96, -200));
  giant.weenie.itemType = 0;
  stage.say(giant.create({ scale: 30 }));
  stage.say(guard.moveTo({ ...giant.position, origin: add(giant.position.origin, [0, 0, 14]) }));
  const { outcome, code } = stage.lastPlacement(guard);
  expect(`${outcome} ${code}`).toBe('rejected 2');
  stage.expectAt(guard, home, 1e-9);
});

test('P6 the settled pose of a placement survives whatever cancels or supersedes it', () => {
  const { stage, guard } = withGuard();
  const raw = land.ground(96, 50, 0, 0.6);
  const settled = land.settle(raw);
  expect(metresBetween(raw, settled)).toBeGreaterThan(0.5);
  const first = guard.moveTo(raw);
  stage.tell(first);
  stage.expectAt(guard, settled, 0.001);

  stage.tell(first, guard.moveTo(land.ground(38, 58)), guard.moveTo(raw, { grounded: false }));
  stage.say(stage.me.forceTo(land.clear(220, -40)));
  stage.expectAt(guard, settled, 0.001);
  // Its collision is retired under it.
  stage.say(stage.me.forceTo(land.clear(96, -240)));
  expect(stage.lastPlacement(guard).outcome).toBe('stored');
  stage.expectAt(guard, settled, 0.001);
});

test.each(['fails', 'holds'])(
  'P7 with no body, since the client %s its shape, the pose still advances',
  (how) => {
    const stage = new Stage(practice).arrive();
    stage[how] = ({ kind, id }) => kind === 'shape' && id === GEAR.sword.setup;
    const guard = new Prop('monster', GUARD, land.ground(96, 24));
    stage.say(guard.create({ setup: GEAR.sword.setup }));
    for (const northM of [26, 29, 150]) {
      stage.tell(guard.moveTo(land.ground(96, northM)));
      expect(stage.lastPlacement(guard).outcome).toBe('stored');
      expect(stage.at(guard).cell).toBe(guard.position.cell);
      expect(metresBetween(stage.at(guard), guard.position)).toBeLessThan(0.001);
      expect(stage.showing(guard)).toMatchObject({ drawn: true, blip: northM < 90 });
    }
  },
);

/** The observer steps into the next landblock south, which retires the town. */
function aroundRetirement(stage: Stage, when: string, snap) {
  const retire = stage.me.forceTo(land.clear(96, -230));
  if (when === 'in the same tick') return stage.tell(snap, retire);
  for (const message of when === 'just before' ? [retire, snap] : [snap, retire])
    stage.tell(message);
}

const TIMINGS = ['just before', 'in the same tick', 'just after'];

test.each(TIMINGS)(
  'P8 a far snap out of a landblock that retires %s stays in the world',
  (when) => {
    const { stage, guard } = withGuard(land.clear(96, 24));
    const destination = land.clear(200, -150, 180);
    aroundRetirement(stage, when, guard.moveTo(destination));
    expect(stage.world.streaming.isLoaded(TOWN)).toBe(false);
    expect(
      stage.seat.receipts.filter(({ guid, kind }) => guid === GUARD && kind === 'withdraw'),
    ).toEqual([]);
    stage.expectAt(guard, destination);
    expectRunning(stage, guard);
  },
);

test('P8 a remote whose land retires is stored, even if its last waypoint is in no cell', () => {
  const { stage, guard } = withGuard(land.clear(96, 24), SPAWN);
  stage.tell(guard.moveTo({ ...land.ground(96, -30), cell: 0xa9b30f00 }));
  const here = stage.at(guard);
  stage.tell(stage.me.forceTo(land.clear(96, -230)));
  expect(stage.entity(guard).placed.settled).toBe(false);
  stage.expectAt(guard, here);
});

test.each(TIMINGS)('P9 a far snap beside a seam whose other side retires %s is settled', (when) => {
  const { stage, guard } = withGuard();
  const raw = land.ground(230, -0.3, 180, 0.4);
  const settled = land.settle(raw);
  expect(metresBetween(settled, land.ground(230, -0.3))).toBeLessThan(0.2);
  aroundRetirement(stage, when, guard.moveTo(raw));
  stage.rig.run(0.2);
  stage.expectAt(guard, settled);
  expect(stage.world.census.landblocks).toBe(9);
  expect(stage.seat.shown.get(GUARD).site.overlaps.map(landblockOf)).not.toContain(TOWN + 0x100);
  stage.expectNothingPending();
  expectRunning(stage, guard);
});

test('P10 a waiting placement whose destination leaves the window is stored', () => {
  const { stage, guard } = withGuard();
  stage.holds = ({ kind }) => kind === 'collision';
  stage.say(stage.me.forceTo(land.clear(96, 18)));
  const destination = land.ground(96, 250);
  stage.say(guard.moveTo(destination));
  expect([stage.world.census.parked, stage.seat.shown.has(GUARD)]).toEqual([1, false]);

  stage.say(stage.me.forceTo(land.clear(96, -60)));
  expect(stage.lastPlacement(guard).outcome).toBe('stored');
  stage.expectAt(guard, destination, 0.001);
  stage.release();
  stage.expectNothingPending();
});

test('P10 a waiting placement whose load fails is stored', () => {
  const { stage, guard } = withGuard();
  stage.holds = stage.fails = ({ kind }) => kind === 'collision';
  stage.say(stage.me.forceTo(land.clear(96, 18)));
  stage.say(guard.moveTo(land.ground(96, 250)));
  stage.release();
  stage.expectAt(guard, guard.position, 0.001);
  stage.expectNothingPending();
});

test.each([0, PHYSICS_STATE.missile])(
  'P17 the local player, with state bits %i, takes only its own routes',
  (bits) => {
    const stage = new Stage(practice).arrive();
    const { me, server, seat } = stage;
    stage.say(me.setState(ALIVE | bits));
    seat.type('/face 90');
    stage.rig.run(0.2);
    stage.traced.length = 0;
    const home = stage.at(me);
    for (const northM of [22, -150])
      stage.say(me.moveTo(land.clear(96, northM)), me.launch([9, 0, 9]));
    stage.expectAt(me, home, 1e-9);

    server.heard.length = 0;
    stage.tell(me.forceTo(land.clear(96, 30, 270)));
    stage.expectAt(me, me.position);
    expect(headingOf(stage.at(me).rotation)).toBeCloseTo(90);
    stage.rig.tick();
    expect(server.all('AutonomousPosition')).toMatchObject([{ sequences: { forcePosition: 1 } }]);

    stage.tell(me.teleportTo(land.clear(96, 12, 180)));
    stage.expectAt(me, me.position);
    expect(headingOf(stage.at(me).rotation)).toBeCloseTo(180);
    const routes = stage.lines('remote-slide-up', me).map(({ who, route }) => `${who} ${route}`);
    expect(routes).toEqual(['player echo', 'player echo', 'player force', 'player teleport']);
    seat.type('/run 0.5');
    expect(metresBetween(stage.at(me), me.position)).toBeGreaterThan(2);
  },
);

test('P19 a remote that is created above the ground falls, with no position to help it', () => {
  const { stage, guard } = withGuard(land.ground(96, 24, 0, 5), SPAWN);
  expect(stage.at(guard).origin[2] - SPAWN.origin[2]).toBeGreaterThan(4.5);
  stage.rig.run(1.3);
  stage.expectAt(guard, land.ground(96, 24));
  expect(stage.entity(guard).placed.grounded).toBe(true);
});

test('P19 a remote whose way is blocked by a house snaps to its last waypoint after four failures', () => {
  const [front, behind] = [land.clear(38, 48), land.clear(38, 68)];
  const { stage, guard } = withGuard(front, land.clear(50, 45));
  const waypoints = [0, 1, 2, 3, 4, 5].map((n) => ({
    ...behind,
    origin: add(behind.origin, [0, n * 0.2, 0]),
  }));
  stage.tell(...waypoints.map((waypoint) => guard.moveTo(waypoint)));
  expect(stage.entity(guard).waypoints.length).toBe(6);
  stage.rig.until(() => stage.entity(guard).waypoints.length === 0, 5);
  const steps = stage.lines('remote-slide-tick', guard);
  expect(steps.at(-2)).toMatchObject({ action: 'walk', failures: 3 });
  expect(displacement(front, steps.at(-2).at)[1]).toBeLessThan(10);
  stage.expectAt(guard, land.settle(waypoints[5]));
  expect(stage.seat.receipts.findLast(({ guid }) => guid === GUARD)).toMatchObject({ snap: true });
});

test('P21 six creatures that crowd a corridor stay out of its walls, and one on a boundary names both cells', () => {
  const { from, to, boundary } = land.corridorOf(PLACES.hub.cell);
  const stage = new Stage(practice, from).arrive();
  // The server has each of them a little way into one wall or the other.
  const across = scale(cross(displacement(from, to), [0, 0, 1]), 0.05 / metresBetween(from, to));
  const inWall = (side: number, spot = from) => {
    const further = { ...spot, origin: add(spot.origin, scale(across, side)) };
    return land.settle(further, 'exact') ? inWall(side, further) : further;
  };
  const crowd = [0, 1, 2, 3, 4, 5].map(
    (n) => new Prop('monster', GUARD + n, inWall(n % 2 ? 1 : -1)),
  );
  stage.say(...crowd.map((creature) => creature.create()));
  const [sentry, ...others] = crowd;
  for (const [n, creature] of others.entries()) {
    stage.tell(creature.run(1, n % 2 ? 0.4 : -0.4), creature.moveTo(n % 2 ? boundary : to));
  }
  stage.rig.run(3);
  for (const creature of crowd) {
    const trail = [stage.at(creature), ...stage.seat.trailOf(creature.guid)];
    expect(trail.filter((position) => !land.settle(position, 'exact'))).toEqual([]);
    expect(stage.seat.shown.get(creature.guid).appearance.setup).toBe(PERSON.setup);
  }

  stage.say(...others.map((creature) => creature.remove()));
  stage.say(sentry.teleportTo(boundary));
  expect(metresBetween(stage.at(sentry), boundary)).toBeLessThan(0.06);
  for (const side of [from, to]) {
    stage.say(stage.me.forceTo(side));
    const { position, overlaps } = stage.seat.shown.get(GUARD).site;
    expect([position.cell, ...overlaps]).toEqual(expect.arrayContaining([from.cell, to.cell]));
    expect(stage.showing(sentry)).toEqual(PRESENT);
  }
});
