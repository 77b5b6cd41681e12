import { expect, test } from 'vitest';
import { GEAR, PLACES } from '../../main/practice/world/content.ts';
import { EFFECT, ORDER_DEFAULTS, PHYSICS_STATE } from '../../main/protocol/index.ts';
import { rotate } from '../../shared/space/frame.ts';
import { displacement, landblockOf } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { Footing, TOWN } from '../support/footing.ts';
import { usePractice } from '../support/practice.ts';
import { ALIVE, FLYING, Prop } from '../support/prop.ts';
import { ABSENT, PRESENT, Stage } from './stage.ts';

const practice = usePractice();
const land = new Footing(practice);
const [GUARD, SHOT] = [0x80000001, 0x80000010];
const { missile, hidden } = PHYSICS_STATE;

/** Flying north, high above the town. */
function withBolt() {
  const stage = new Stage(practice).arrive();
  const bolt = new Prop('bolt', SHOT, land.ground(96, 20, 0, 40));
  stage.say(bolt.create({ velocity: [0, 15, 0] }));
  stage.rig.run(0.1);
  return { stage, bolt };
}

function strideOf(stage: Stage, prop: Prop) {
  const from = stage.at(prop);
  stage.rig.tick();
  return displacement(from, stage.at(prop)).map((metres) => Math.round(metres * 30) + 0);
}

/** It has waypoints and a leash, is chasing the player, and is being chased. */
function adopted() {
  const stage = new Stage(practice).arrive();
  const guard = new Prop('monster', GUARD, land.clear(96, 40));
  const chaser = new Prop('monster', GUARD + 1, land.clear(96, -20));
  const chase = ({ guid: target, position: destination }: Prop) => {
    return { kind: 'moveToObject', target, destination, params: ORDER_DEFAULTS, runRate: 1 };
  };
  stage.say(guard.create(), chaser.create());
  const waypoints = [36, 33, 30].map((northM) => guard.moveTo(land.clear(96, northM)));
  stage.tell(guard.order(chase(stage.me)), chaser.order(chase(guard)), ...waypoints);
  stage.tell(guard.setState(ALIVE | missile));
  const entity = stage.entity(guard);
  expect(entity.leash).toBeDefined();
  expect([entity.waypoints.length, entity.mover.guided]).toEqual([3, true]);
  stage.traced.length = 0;
  return { stage, guard, chaser, entity };
}

test('P12 the six actions of the teleport hook run in order, before the placement', () => {
  const { stage, guard, chaser, entity } = adopted();
  entity.mover.stickTo(chaser.guid);
  entity.touching = [chaser.guid];
  const ties = () => ({
    guided: entity.mover.guided,
    sticking: entity.mover.sticking,
    waypoints: entity.waypoints.length > 0,
    leash: entity.leash !== undefined,
    watched: stage.entity(chaser).mover.guided,
    touching: entity.touching.length > 0,
  });
  const left = [];
  stage.onTrace = ({ tag }) => {
    if (tag !== 'teleport-hook' && tag !== 'snap') return;
    left.push([
      tag,
      Object.keys(ties())
        .filter((tie) => ties()[tie])
        .join(' '),
    ]);
  };
  stage.tell(guard.teleportTo(land.clear(96, 60)));
  expect(stage.lines('teleport-hook', guard).map(({ action }) => action)).toEqual([
    ...[
      'cancel-move-to',
      'unstick',
      'stop-interpolating',
      'unleash',
      'tell-watchers',
      'end-collisions',
    ],
  ]);
  expect(left).toEqual([
    ['teleport-hook', 'guided sticking waypoints leash watched touching'],
    ['teleport-hook', 'waypoints leash watched touching'],
    ['teleport-hook', 'leash watched touching'],
    ['teleport-hook', 'watched touching'],
    ['teleport-hook', 'touching'],
    ['teleport-hook', ''],
    ['snap', ''],
  ]);
  stage.expectAt(guard, guard.position);
  expect(metresBetween(entity.leash.anchor, guard.position)).toBeLessThan(0.06);
});

test.each(['as a missile', 'as a remote'])(
  'P13 a far snap %s clears the queue, and nothing drags it back',
  (as) => {
    const { stage, guard, entity } = adopted();
    if (as === 'as a remote') {
      stage.tell(guard.setState(ALIVE), guard.run());
      stage.tell(guard.moveTo(land.clear(96, 30)), guard.moveTo(land.clear(96, 27)));
    }
    expect(entity.waypoints.length).toBeGreaterThan(1);
    stage.tell(guard.moveTo(land.clear(96, -100)));
    expect([stage.lastRoute(guard), entity.waypoints.length]).toEqual(['far', 0]);
    expect(stage.lines('teleport-hook', guard)).toEqual([]);
    stage.rig.run(2);
    stage.expectAt(guard, guard.position, 0.5);
  },
);

test.each([
  ['is static', PHYSICS_STATE.static, false],
  ['has a damaged shape', 0, true],
])('P14 a missile that %s follows its positions like any remote', (_, bits, damaged) => {
  const stage = new Stage(practice).arrive();
  stage.fails = ({ kind }) => damaged && kind === 'shape';
  const dud = new Prop('bolt', SHOT, land.ground(96, 24, 0, 1));
  stage.say(dud.create({ state: FLYING | bits }));
  for (const northM of [26, 30, 31]) {
    stage.say(dud.moveTo(land.ground(96, northM, 0, 1)));
    expect(stage.lines('remote-slide-up', dud).at(-1).who).toBe('remote');
    expect(metresBetween(stage.at(dud), dud.position)).toBeLessThan(0.06);
  }
});

test('P15 only a real write ends a prediction', () => {
  const { stage, bolt } = withBolt();
  const entity = stage.entity(bolt);
  const { flight } = entity;
  const unwritten = [
    bolt.moveTo(land.ground(96, 10, 0, 40)),
    bolt.moveTo(land.ground(96, 200, 0, 40), { grounded: false }),
    bolt.moveTo({ ...land.ground(96, 150, 0, 40), cell: 0xa9b40f00 }),
  ];
  for (const message of unwritten) {
    stage.server.say(message);
    expect(strideOf(stage, bolt)).toEqual([0, 15, 0]);
    expect(entity.flight).toBe(flight);
  }
  const routes = stage.lines('remote-slide-up', bolt).map(({ route }) => route);
  expect(routes.slice(1)).toEqual(['in-flight', 'airborne', 'far']);

  for (const write of [
    bolt.moveTo(land.ground(96, 150, 0, 60)),
    bolt.teleportTo(land.ground(96, 20, 0, 60)),
  ]) {
    const before = entity.flight;
    stage.tell(write);
    expect(entity.flight).not.toBe(before);
    expect(metresBetween(stage.at(bolt), write.fields.position)).toBeCloseTo(0.5);
    expect(strideOf(stage, bolt)).toEqual([0, 15, 0]);
  }
});

test('P16 a missile that is stored across a landblock edge is named in the cell that it is now in', () => {
  const { stage, bolt } = withBolt();
  const beyond = land.ground(96, 385, 0, 60);
  stage.tell(bolt.moveTo(beyond));
  expect(stage.lastPlacement(bolt).outcome).toBe('stored');
  stage.expectAt(bolt, beyond, 0.001);
  expect(stage.seat.shown.get(SHOT).site).toMatchObject({
    position: { cell: beyond.cell },
    overlaps: [],
  });
});

test('P16 a missile that flies across a landblock edge is named in each cell on its way', () => {
  const stage = new Stage(practice).arrive();
  const bolt = new Prop('bolt', SHOT, land.ground(96, 10, 180, 40));
  stage.say(bolt.create({ velocity: [0, -20, 0] }));
  stage.rig.run(2);
  const trail = stage.seat.trailOf(SHOT);
  expect([...new Set(trail.map(({ cell }) => landblockOf(cell)))]).toEqual([TOWN, TOWN - 1]);
  for (const { cell, origin } of trail) {
    expect(cell & 0xffff).toBe(Math.floor(origin[0] / 24) * 8 + Math.floor(origin[1] / 24) + 1);
  }
});

test('P20 a Hidden missile teleports, and stays in the world with its collision suspended', () => {
  const { stage, bolt } = withBolt();
  const there = land.ground(96, 50, 0, 40);
  stage.say(bolt.setState(FLYING | hidden), bolt.teleportTo(there));
  expect(stage.showing(bolt)).toEqual(ABSENT);
  expect(stage.world.solids.space.entryOf(SHOT)).toBeUndefined();
  expect(metresBetween(stage.entity(bolt).placed.body.position, there)).toBeLessThan(0.001);
  stage.tell(bolt.setState(FLYING));
  expect(strideOf(stage, bolt)).toEqual([0, 15, 0]);
});

test('P20 a missile that was out of the world, or had come to rest, is active when placed again', () => {
  const { stage, bolt } = withBolt();
  stage.say(bolt.pickUp());
  expect(stage.showing(bolt)).toEqual(ABSENT);
  stage.say(bolt.moveTo(land.ground(96, 24, 0, 3), { grounded: false, velocity: [0, 0, -10] }));
  stage.rig.run(0.5);
  expect([stage.entity(bolt).flight.spent, strideOf(stage, bolt)]).toEqual([true, [0, 0, 0]]);
  stage.tell(bolt.teleportTo(land.ground(96, 24, 0, 40), { velocity: [12, 0, 0] }));
  expect(strideOf(stage, bolt)).toEqual([12, 0, 0]);
  stage.expectAt(bolt, stage.at(bolt));
});

test('an arrow arcs, points along its path, makes up for a slow load, and stops in the ground', () => {
  const stage = new Stage(practice).arrive();
  stage.holds = ({ id }) => id === GEAR.arrow.setup;
  const arrow = new Prop('arrow', SHOT, land.ground(96, 20, 0, 1.5));
  stage.tell(arrow.create({ velocity: [0, 10, 9.8] }));
  stage.rig.run(0.3);
  stage.holds = () => false;
  stage.rig.run(2 / 3);
  const [, northM, upM] = displacement(arrow.position, stage.at(arrow));
  expect([northM, upM]).toEqual([expect.closeTo(10, 1), expect.closeTo(4.9, 1)]);
  stage.rig.run(2);
  const pitches = stage.seat.trailOf(SHOT).map(({ rotation }) => rotate([0, 1, 0], rotation)[2]);
  expect([Math.max(...pitches) > 0.5, pitches.at(-1) < -0.6]).toEqual([true, true]);
  expect(stage.lines('impact', arrow)).toMatchObject([{ hit: 'the world' }]);
  expect(metresBetween(stage.at(arrow), land.ground(96, 41.4))).toBeLessThan(0.5);
});

test.each([0.87, -0.2])(
  'a bolt that starts %f m ahead of its caster passes them, and bursts on its target',
  (aheadM) => {
    const stage = new Stage(practice).arrive();
    const [caster, target] = [24, 34].map(
      (northM, n) => new Prop('monster', GUARD + n, land.clear(96, northM)),
    );
    stage.say(caster.create(), target.create());
    const bolt = new Prop('bolt', SHOT, land.ground(96, 24 + aheadM, 0, 1.3));
    const state = FLYING | PHYSICS_STATE.scriptedCollision;
    stage.say(bolt.create({ velocity: [0, 20, 0], state, defaultEffect: EFFECT.explode }));
    stage.rig.run(1);
    expect(stage.lines('impact', bolt)).toMatchObject([{ hit: '0x80000002' }]);
    expect(metresBetween(stage.at(bolt), land.ground(96, 34, 0, 1.3))).toBeLessThan(1);
    expect(stage.seat.cues.filter(({ guid }) => guid === SHOT)).toMatchObject([
      { effect: EFFECT.explode },
    ]);
    expect(stage.showing(target)).toEqual(PRESENT);
  },
);

test('a thing that ACE creates with the speed of its last fall stays where it is', () => {
  const stage = new Stage(practice, PLACES.hub).arrive();
  const thing = new Prop('arrow', SHOT, { ...PLACES.hub, origin: [98, -96, 1] });
  stage.say(thing.create({ state: PHYSICS_STATE.gravity, velocity: [0, 0, -0.66] }));
  stage.rig.run(1);
  stage.expectAt(thing, thing.position, 0.001);
});
