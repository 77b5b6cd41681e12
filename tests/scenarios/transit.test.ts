import { expect, test } from 'vitest';
import { LIFESTONES, PLACES, PORTALS, SPAWN } from '../../main/practice/world/content.ts';
import { MOTION, shortMotion } from '../../main/protocol/index.ts';
import { TICK_MS } from '../../shared/ipc/receipts.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import { headingOf, UNROTATED } from '../../shared/space/frame.ts';
import { landblockOf, type Position } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { Footing, TOWN } from '../support/footing.ts';
import { usePractice } from '../support/practice.ts';
import { Rig, type Seat } from '../support/rig.ts';
import { Stage } from './stage.ts';

const practice = usePractice();
const land = new Footing(practice);
const ARRIVAL = ['tunnel', 'tunnel-continue', 'tunnel-fade-out', 'world-fade-in', 'off'];
const EDGE: Position = { cell: 0xc98c0028, origin: [113.666, 190.259, 22.01], rotation: UNROTATED };

const transitsOf = (seat: Seat) => seat.reports.filter((report) => report.event === 'transit');
const positionsSent = ({ server }: Stage) =>
  server.heard.flatMap(({ fields }) => ('position' in fields ? fields : []));

function standing() {
  const stage = new Stage(practice).arrive();
  stage.rig.run(1);
  stage.server.heard.length = stage.seat.receipts.length = stage.seat.reports.length = 0;
  return stage;
}

test.each([
  ['T1 an arrival 1.7 m from an edge', EDGE],
  ['T2 an arrival in mid-block', PLACES.snowTown],
])(
  '%s, with loading 3 s late, neither falls nor tells the server too soon',
  (title, destination) => {
    if (title.startsWith('T2')) expect(destination.cell).toBe(0x977b000c);
    const stage = standing();
    const { me, seat, rig } = stage;
    stage.holds = () => true;
    seat.steer({ forward: 1 });
    stage.tell(...me.portalTo(destination));
    expect(seat.views.landblocks[0]).toBe(landblockOf(destination.cell));
    seat.steer();
    rig.run(3);
    expect(seat.views.passage).toMatchObject({
      state: 'tunnel',
      awaiting: 'land',
      progress: expect.any(Number),
    });
    expect([stage.entity(me).placed, stage.server.heard]).toEqual([undefined, []]);

    stage.release();
    stage.arrive().rig.run(2);
    stage.expectAt(me, destination);
    expect(stage.server.heard[0].name).toBe('LoginComplete');
    expect(positionsSent(stage).length).toBeGreaterThan(0);
    for (const { position, sequences } of positionsSent(stage)) {
      expect([position.cell, sequences.teleport]).toEqual([destination.cell, 1]);
      expect(metresBetween(position, destination)).toBeLessThan(0.06);
    }
  },
);

test('T3 streaming collapses to the hub dungeon, and expands again outside', () => {
  const stage = standing();
  const outdoors = stage.seat.views.landblocks;
  expect(PLACES.hub.cell).toBe(0x00070133);
  stage.say(...stage.me.portalTo(PLACES.hub));
  stage.arrive().expectAt(stage.me, PLACES.hub);
  expect([stage.seat.views.landblocks, stage.world.census.landblocks]).toEqual([[0x0007], 1]);
  stage.say(...stage.me.portalTo(SPAWN));
  stage.arrive().expectAt(stage.me, SPAWN);
  expect([stage.seat.views.landblocks, stage.world.census.landblocks]).toEqual([outdoors, 9]);
});

test.each([
  ['the neighbour that the player touches', { ...EDGE, origin: [113.666, 191.8, 22.01] }, 0xc98d],
  ['the land around a house', PLACES.innHall, TOWN - 1],
])('T4 the tunnel holds for %s', (_, destination: Position, late) => {
  const stage = new Stage(practice, PLACES.hub).arrive();
  stage.holds = ({ landblock }) => landblock === late;
  stage.say(...stage.me.portalTo(destination));
  stage.rig.run(10);
  expect(stage.world.streaming.isLoaded(landblockOf(destination.cell))).toBe(true);
  expect(stage.seat.views.passage).toMatchObject({ state: 'tunnel', awaiting: 'land' });
  expect(stage.entity(stage.me).placed).toBeUndefined();
  stage.release();
  stage.arrive().expectAt(stage.me, destination);
});

test("T4 the tunnel holds for a window's cells and objects, and for this trip's alone", () => {
  const stage = standing();
  const { seat, rig, me } = stage;
  seat.command({ name: 'watch', showing: true });
  stage.say(...me.portalTo(EDGE));
  const { trip } = seat.views.passage;
  stage.say(...me.portalTo(PLACES.hub));
  seat.command({ name: 'view-ready', trip });
  rig.run(10);
  expect(seat.views).toMatchObject({
    passage: { awaiting: 'view' },
    vantage: { position: { cell: PLACES.hub.cell } },
  });
  expect(stage.entity(me).placed).toBeUndefined();
  seat.command({ name: 'view-ready', trip: seat.views.passage.trip });
  rig.run(1);
  expect(seat.views.passage).toBeNull();
});

test.each([
  ['is hidden or closed', 1, (seat: Seat) => seat.command({ name: 'watch', showing: false })],
  ['never answers', 31, () => undefined],
])('T4 a window that %s does not block it', (_, seconds, act) => {
  const stage = standing();
  stage.seat.command({ name: 'watch', showing: true });
  stage.say(...stage.me.portalTo(EDGE));
  act(stage.seat);
  stage.rig.run(seconds);
  expect(stage.server.all('LoginComplete')).toHaveLength(1);
});

test('T5 keys that are held throughout move nothing until the end, and chat still works', () => {
  const stage = standing();
  const { seat, rig, me } = stage;
  seat.prefer({ quickPortals: false });
  stage.tell(...me.portalTo(land.clear(96, 30, 45)).slice(0, 2));
  seat.steer({ forward: 1, turn: 1 });
  seat.command({ name: 'chat', text: 'Wheee' });
  while (seat.views.passage) {
    for (const name of ['charge-jump', 'release-jump'] as const) seat.command({ name });
    expect(metresBetween(stage.at(me), me.position)).toBeLessThan(0.001);
    expect(headingOf(stage.at(me).rotation)).toBeCloseTo(45);
    rig.tick();
  }
  expect([stage.server.all('Talk'), positionsSent(stage)]).toEqual([[{ text: 'Wheee' }], []]);
  rig.run(0.5);
  expect(metresBetween(stage.at(me), me.position)).toBeGreaterThan(1);
  expect(headingOf(stage.at(me).rotation)).toBeGreaterThan(90);
});

test.each([0, 0.7, 1.4, 2.1, 2.8])(
  "T6 the states keep retail's times after a hold of %f s",
  (holdS) => {
    const stage = standing();
    const { seat, rig } = stage;
    seat.prefer({ quickPortals: false });
    stage.holds = () => true;
    stage.tell(...stage.me.portalTo(EDGE));
    const spentS = { tunnel: TICK_MS / 1000 };
    while (seat.views.passage) {
      const { state } = seat.views.passage;
      spentS[state] = (spentS[state] ?? 0) + TICK_MS / 1000;
      if (spentS.tunnel > holdS) stage.holds = () => false;
      expect(stage.server.all('LoginComplete')).toEqual([]);
      rig.tick();
    }
    expect(spentS).toMatchObject({
      'tunnel-fade-out': expect.closeTo(0.9),
      'world-fade-in': expect.closeTo(1),
    });
    expect(spentS['tunnel-continue']).toSatisfy((seconds) => seconds > 1.99 && seconds < 5);
    const leftOfLoopS = 3 - ((spentS.tunnel + spentS['tunnel-continue']) % 3);
    expect(leftOfLoopS).toSatisfy((seconds) => seconds > 1.05 && seconds < 1.35);
  },
);

test('T6 one controller runs login, portal, recall, death and logout, and observers see each arrival', () => {
  const rig = new Rig(practice);
  const bob = rig.join('Bob');
  const ann = rig.connect('Ann');
  const expectArrival = (cause: string, place: Position, withinM: number) => {
    rig.until(() => transitsOf(ann).at(-1)?.state === 'off');
    expect(transitsOf(ann)).toEqual(ARRIVAL.map((state) => ({ event: 'transit', state, cause })));
    expect(ann.sent.filter(({ name }) => name === 'LoginComplete')).toHaveLength(1);
    bob.type(`@teleloc ${formatPosition(place)}`, '/wait 2');
    expect(metresBetween(ann.positionOf(), place)).toBeLessThan(withinM);
    expect(metresBetween(bob.positionOf(ann.guid), ann.positionOf())).toBeLessThan(0.06);
    ann.reports.length = ann.sent.length = 0;
  };
  expectArrival('login', SPAWN, 5);

  const portal = PORTALS.find(({ position }) => landblockOf(position.cell) === TOWN);
  ann.command({ name: 'chat', text: `/use ${portal.name}` });
  expectArrival('portal', portal.destination, 0.1);
  ann.command({ name: 'chat', text: '/lifestone' });
  expectArrival('portal', LIFESTONES[0].position, 30);
  ann.command({ name: 'chat', text: '/die' });
  rig.until(() => ann.client.world.player.mover.bearing.pose.command === shortMotion(MOTION.dead));
  rig.run(0.5);
  expect([ann.views.passage, ann.shown.has(ann.guid)]).toEqual([null, true]);
  expectArrival('death', LIFESTONES[0].position, 30);
  const [guid, from] = [ann.guid, ann.positionOf()];
  ann.type('/run 0.5');
  expect(metresBetween(from, ann.positionOf())).toBeGreaterThan(1);

  ann.command({ name: 'log-out' });
  rig.until(() => ann.views.screen.kind === 'characters');
  expect(transitsOf(ann).map(({ state }) => state)).toEqual([
    'world-fade-out',
    'tunnel-fade-in',
    'tunnel',
  ]);
  expect(ann.sent.map(({ name }) => name)).not.toContain('LoginComplete');
  expect(ann.views).toMatchObject({ passage: null, radar: null, landblocks: [], selection: null });
  rig.run(1);
  expect(bob.shown.has(guid)).toBe(false);

  ann.reports.length = ann.sent.length = 0;
  ann.command({ name: 'create-character', character: 'Anna' });
  expectArrival('login', SPAWN, 5);
  expect([ann.guid === guid, ann.shown.has(guid)]).toEqual([false, false]);
});

const SECOND_TELEPORTS = ['announced', 'unannounced', 'unannounced and close by'];

test.each(ARRIVAL.slice(0, -1).flatMap((state) => SECOND_TELEPORTS.map((how) => [state, how])))(
  'T7 a second teleport in %s, %s, ends at the second destination',
  (state, how) => {
    const stage = standing();
    const { seat, me } = stage;
    const second = how.endsWith('close by') ? land.clear(96, 40) : PLACES.hub;
    seat.prefer({ quickPortals: false });
    stage.holds = () => state === 'tunnel';
    stage.tell(...me.portalTo(land.clear(96, -40)));
    stage.rig.until(() => seat.views.passage.state === state);
    seat.command({ name: 'watch', showing: true });
    stage.tell(...(how === 'announced' ? me.portalTo(second) : [me.teleportTo(second)]));
    expect([seat.views.passage.state, stage.entity(me).placed]).toEqual(['tunnel', undefined]);
    seat.command({ name: 'watch', showing: false });
    stage.release();
    stage.arrive().expectAt(me, second);
    expect(stage.server.all('LoginComplete')).toHaveLength(1);
    expect(positionsSent(stage).map(({ position }) => position.cell)).toEqual([second.cell]);
  },
);

test.each(ARRIVAL)('T7 a logout in %s is not cut short by a teleport', (state) => {
  const stage = standing();
  const { seat, me } = stage;
  stage.tell(...me.portalTo(EDGE));
  stage.rig.until(() => seat.views.screen.transit === state);
  seat.command({ name: 'log-out' });
  stage.rig.tick();
  stage.server.heard.length = 0;
  stage.say(...me.portalTo(PLACES.hub));
  stage.rig.run(5);
  expect([seat.views.passage, stage.server.all('LoginComplete')]).toMatchObject([
    { cause: 'logout', state: 'tunnel' },
    [],
  ]);
});

test('T8 a destination that the DATs lack is named, and /lifestone is the way out', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  seat.type('@teleloc 0x30300021 96 18 20');
  const { message } = seat.reports.findLast((report) => report.event === 'error');
  expect(message).toMatch(/did not load from your DATs.*0x3030.*\/lifestone/);
  seat.type('/lifestone');
  expect(landblockOf(seat.positionOf().cell)).toBe(TOWN);
});

test.each([
  ['never gives the destination', false, /left you in portal space for over a minute/],
  ['goes silent', true, /server/],
])('T8 a server that %s is named in the tunnel, which then ends', (_, silent, ending) => {
  const stage = standing();
  const { seat, rig } = stage;
  stage.tell(stage.me.portalTo(EDGE)[0]);
  seat.unplugged = silent;
  rig.until(() => seat.views.passage.problem, 20);
  expect(seat.views.passage.problem).toBe('The server has not said where you are going.');
  rig.until(() => seat.views.screen.kind !== 'world', 50);
  expect(seat.views).toMatchObject({
    screen: { problem: expect.stringMatching(ending) },
    passage: null,
  });
});

test('T9 after 200 round trips, the client holds what it held after the first', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const { world } = seat.client;
  const home = land.clear(96, -420);
  const trip = (n: number) => {
    const away = [SPAWN, PLACES.sandTown, PLACES.hub, PLACES.snowTown][n % 4];
    seat.type(`@teleloc ${formatPosition(away)}`, ...(n % 20 < 4 ? ['/wait 1.2'] : []));
    seat.type(`@teleloc ${formatPosition(home)}`);
    seat.journal.length = seat.receipts.length = 0;
  };
  const counts = () => {
    rig.run(45);
    const { models, tables } = world.animation;
    return { ...world.census, models: models.size, tables: tables.size, shown: seat.shown.size };
  };
  trip(0);
  const first = counts();
  for (let n = 1; n <= 200; n++) trip(n);
  expect(world.census.entities).toBeGreaterThan(first.entities);
  expect(counts()).toEqual({ ...first, bodies: 1, parked: 0, pending: 0 });
});

test('T10 a teleport right after login sends no position from the first place', () => {
  const stage = new Stage(practice);
  stage.rig.until(() => stage.seat.views.passage?.state === 'world-fade-in');
  stage.tell(...stage.me.portalTo(EDGE));
  stage.arrive().rig.run(1);
  expect(positionsSent(stage).map(({ position }) => position.cell)).toEqual([EDGE.cell]);
});

test('T10 100 recalls under 20% loss all arrive, and no stale position is sent', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  seat.lossShare = 0.2;
  const away = land.clear(96, -420);
  for (let recall = 0; recall < 100; recall++) {
    seat.sent.length = seat.journal.length = 0;
    seat.type(`@teleloc ${formatPosition(away)}`);
    // Scripts know that a command is done by a ping's answer, which loss can bring in first.
    rig.until(() => seat.client.idle && metresBetween(seat.positionOf() ?? SPAWN, away) < 0.1);
    const { teleport } = seat.client.world.player.stamps;
    seat.type('/lifestone');
    rig.until(() => seat.shown.has(seat.guid));
    expect(landblockOf(seat.positionOf().cell)).toBe(TOWN);
    expect(seat.sent.filter(({ name }) => name === 'LoginComplete')).toHaveLength(2);
    for (const { fields } of seat.sent.filter(({ name }) => name === 'AutonomousPosition')) {
      const inTown = landblockOf(fields.position.cell) === TOWN;
      expect(inTown).toBe(fields.sequences.teleport !== teleport);
    }
  }
  expect(seat.lost).toBeGreaterThan(500);
});
