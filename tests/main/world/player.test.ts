import { expect, test } from 'vitest';
import { SPAWN } from '../../../main/practice/world/content.ts';
import { HOLD_KEY, MOTION } from '../../../main/protocol/index.ts';
import { jumpHeightM } from '../../../shared/formulas/movement.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import { displacement, landblockOf } from '../../../shared/space/position.ts';
import { sampleGround, type Ground } from '../../../shared/terrain/surface.ts';
import { metresBetween } from '../../support/distance.ts';
import { RUN_RATE } from '../../support/plain-sheet.ts';
import { usePractice } from '../../support/practice.ts';
import { fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();

function standing() {
  const show = puppetShow(practice, fromSpawn([0, 12, 0]));
  show.arrive();
  return show;
}

test.each([
  ['running', { forward: 1 }, [0, 4 * RUN_RATE]],
  ['walking', { forward: 1, walk: true }, [0, 3.12]],
  ['backing', { forward: -1, walk: true }, [0, -3.12 * 0.65]],
  ['sidestepping', { sidestep: -1, walk: true }, [-1.56, 0]],
])('%s goes at retail speed', (_, keys, [east, north]) => {
  const { rig, seat } = standing();
  seat.steer(keys);
  rig.run(0.5);
  const from = seat.positionOf();
  rig.run(1);
  const [x, y] = displacement(from, seat.positionOf());
  expect(x).toBeCloseTo(east, 1);
  expect(y).toBeCloseTo(north, 1);
});

test('a key takes effect by the next tick, and right turns clockwise', () => {
  const { rig, seat } = standing();
  seat.steer({ turn: 1 });
  rig.tick();
  expect(headingOf(seat.positionOf().rotation)).toBeCloseTo(4.3, 1);
});

test('the server hears each change of keys, a position each second, and nothing at rest', () => {
  const { rig, seat, server } = standing();
  server.heard.length = 0;
  seat.steer({ forward: 1 });
  rig.run(3.2);
  seat.steer();
  rig.run(2);
  expect(server.all('MoveToState')).toMatchObject([
    { state: { holdKey: HOLD_KEY.run, forwardCommand: MOTION.walkForward } },
    { state: expect.not.objectContaining({ forwardCommand: expect.anything() }) },
  ]);
  const reports = server.all('AutonomousPosition') as { position: typeof SPAWN }[];
  expect(reports.length).toBeGreaterThanOrEqual(4);
  expect(reports.length).toBeLessThanOrEqual(6);
  expect(metresBetween(reports.at(-1).position, seat.positionOf())).toBeLessThan(0.001);
  server.heard.length = 0;
  rig.run(5);
  expect(server.heard).toEqual([]);
});

test('autorun goes on until stop', () => {
  const { rig, seat } = standing();
  const from = seat.positionOf();
  seat.command({ name: 'toggle-autorun' });
  rig.run(1);
  seat.command({ name: 'stop' });
  rig.run(1);
  const stopped = seat.positionOf();
  rig.run(1);
  expect(metresBetween(from, stopped)).toBeGreaterThan(6);
  expect(seat.positionOf()).toEqual(stopped);
});

test('a jump rises as high as it was charged for, and lands', () => {
  const { rig, seat, server } = standing();
  const floorM = seat.positionOf().origin[2];
  seat.command({ name: 'charge-jump' });
  rig.run(0.5);
  expect(seat.views.jumpPower).toBeCloseTo(0.5);
  seat.command({ name: 'release-jump' });
  rig.run(2);
  const peakM = Math.max(...seat.trailOf().map(({ origin }) => origin[2]));
  expect(peakM - floorM).toBeCloseTo(jumpHeightM(100, 0, 0.5), 1);
  expect(seat.positionOf().origin[2]).toBeCloseTo(floorM, 1);
  expect(server.all('Jump')).toHaveLength(1);
});

test('the land streams in ahead of a runner, who stays on the ground across seams', () => {
  const { seat } = standing();
  const first = seat.views.landblocks;
  seat.type('/face 180', '/run 40');
  const trail = seat.trailOf();
  expect(new Set(trail.map(({ cell }) => landblockOf(cell))).size).toBeGreaterThanOrEqual(2);
  for (const [index, { cell, origin }] of trail.entries()) {
    const land = practice.load({ kind: 'collision', landblock: landblockOf(cell) });
    const { heightM } = sampleGround((land.ok && land.asset) as Ground, origin[0], origin[1]);
    expect(origin[2] - heightM).toBeGreaterThan(-0.01);
    // Between the seams, the way leads over a bridge.
    const crossed = landblockOf(cell) !== landblockOf(trail[index - 1]?.cell ?? cell);
    if (crossed) expect(origin[2] - heightM).toBeLessThan(0.1);
  }
  expect(seat.views.landblocks[0]).not.toBe(first[0]);
  expect(seat.views.landblocks).toHaveLength(first.length);
});

test('LoginComplete waits for the land, and no position goes out before it', () => {
  const { rig, seat, server } = puppetShow(practice);
  seat.load = () => undefined;
  seat.steer({ forward: 1 });
  rig.run(3);
  expect(server.heard).toEqual([]);
  seat.load = practice.load;
  rig.run(1);
  expect(server.heard[0].name).toBe('LoginComplete');
  expect(server.all('LoginComplete')).toHaveLength(1);
});

test('an echo moves nothing, and a teleport is completed at its destination', () => {
  const { rig, seat, server, player, say } = standing();
  const here = seat.positionOf();
  player.position = fromSpawn([0, 20, 0]);
  say(player.reportPosition());
  expect(seat.positionOf()).toEqual(here);

  say(player.teleport(fromSpawn([0, 30, 0])));
  rig.run(1);
  expect(server.all('LoginComplete')).toHaveLength(1);
  say(player.reportPosition());
  rig.run(1);
  expect(server.all('LoginComplete')).toHaveLength(2);
  expect(metresBetween(seat.positionOf(), player.position)).toBeLessThan(0.1);
});

test('land that the DATs lack is explained, and the player neither falls nor is kept waiting', () => {
  const nowhere = { ...SPAWN, cell: 0x30300021 };
  const { rig, seat, arrive } = puppetShow(practice, nowhere);
  arrive();
  seat.steer({ forward: 1 });
  rig.run(2);
  expect(seat.positionOf()).toMatchObject({ cell: nowhere.cell, origin: nowhere.origin });
  expect(seat.reports).toContainEqual({ event: 'error', message: expect.stringMatching(/0x3030/) });
});
