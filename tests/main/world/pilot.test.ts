// Jumps, poses and emotes from the player's keys.

import { expect, test } from 'vitest';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { movementOf } from '../../../main/practice/server/actor.ts';
import { MOTION, type ServerMessage } from '../../../main/protocol/index.ts';
import { metresBetween } from '../../support/distance.ts';
import { short } from '../../support/motion-tables.ts';
import { RUN_RATE } from '../../support/plain-sheet.ts';
import { usePractice } from '../../support/practice.ts';
import { fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();

function standing() {
  const show = puppetShow(practice, fromSpawn([0, 12, 0]));
  show.arrive();
  const gesture = (name) => show.seat.command({ name: 'gesture', gesture: name });
  return { ...show, gesture };
}

const load = (value: number): ServerMessage => ({
  name: 'PrivateUpdatePropertyInt',
  fields: { sequence: 0, property: 5, value },
});

test.each([{ forward: 1 }, { forward: -1 }, { sidestep: 1 }, { forward: 1, walk: true }])(
  '%j moves the player in the very next tick',
  (keys) => {
    const { rig, seat } = standing();
    const from = seat.positionOf();
    seat.steer(keys);
    rig.tick();
    expect(metresBetween(from, seat.positionOf())).toBeGreaterThan(0.03);
  },
);

test('a jump charged from a standstill holds the player there, and leaves at a run', () => {
  const { rig, seat, server } = standing();
  const from = seat.positionOf();
  seat.command({ name: 'charge-jump' });
  seat.steer({ forward: 1 });
  rig.run(1.5);
  expect(seat.positionOf()).toEqual(from);
  expect(server.all('MoveToState').at(-1)).toMatchObject({ standingLongJump: true });
  seat.command({ name: 'release-jump' });
  rig.run(0.5);
  const [{ extent, velocity }] = server.all('Jump') as never[];
  expect([extent, velocity[1]]).toEqual([1, expect.closeTo(4 * RUN_RATE)]);
  expect(seat.positionOf().origin[1] - from.origin[1]).toBeCloseTo(2 * RUN_RATE, 1);
  expect(server.all('MoveToState').at(-1)).toMatchObject({ standingLongJump: false });
});

test('a jump charged on the run does not hold the player, and is no faster for being diagonal', () => {
  const { rig, seat, server } = standing();
  const from = seat.positionOf();
  seat.steer({ forward: 1, sidestep: 1 });
  seat.command({ name: 'charge-jump' });
  rig.run(0.3);
  expect(metresBetween(from, seat.positionOf())).toBeGreaterThan(2);
  seat.command({ name: 'release-jump' });
  rig.run(0.2);
  const [{ velocity }] = server.all('Jump') as never[];
  expect(Math.hypot(velocity[0], velocity[1])).toBeCloseTo(4 * RUN_RATE);
});

test('a jump charged in the air does not hold the player once they land', () => {
  const { rig, seat } = standing();
  seat.command({ name: 'charge-jump' });
  seat.command({ name: 'release-jump' });
  rig.run(0.2);
  seat.command({ name: 'charge-jump' });
  seat.steer({ forward: 1 });
  const from = seat.positionOf();
  rig.run(1);
  expect(metresBetween(from, seat.positionOf())).toBeGreaterThan(3);
});

test('a load slows a run at once, and twice the capacity forbids a jump', () => {
  const { rig, seat, server, say } = standing();
  seat.steer({ forward: 1 });
  say(load(55 * 150 * 2));
  const from = seat.positionOf();
  rig.run(1);
  expect(metresBetween(from, seat.positionOf())).toBeCloseTo(4, 1);
  seat.type('/jump');
  rig.run(0.2);
  expect([seat.chat.at(-1), server.all('Jump')]).toEqual([
    'You are carrying too much to jump.',
    [],
  ]);
});

test('a pose is held until the player moves, and nobody jumps out of one', () => {
  const { rig, seat, server, gesture } = standing();
  seat.command({ name: 'toggle-autorun' });
  gesture('sit');
  rig.run(2);
  seat.type('/jump');
  expect(seat.chat.at(-1)).toBe("You can't jump from this position.");
  seat.type('/run 0.1', '/jump');
  const told = server.all('MoveToState').map(({ state }: never) => state.forwardCommand);
  expect(told.slice(0, 3)).toEqual([MOTION.sitting, MOTION.walkForward, undefined]);
  expect(server.all('Jump')).toHaveLength(1);
});

test('each emote is sent once under a rising counter, and no more than six wait', () => {
  const { rig, seat, server, gesture } = standing();
  for (let count = 0; count < 7; count++) gesture('cheer');
  rig.run(0.5);
  seat.type('/run 0.1');
  const sent = server.all('MoveToState').flatMap(({ state }: never) => state.commands);
  expect(sent).toEqual(
    [1, 2, 3, 4, 5, 6].map((sequence) => {
      return { command: short('cheer'), sequence, autonomous: true, speed: 1 };
    }),
  );
  expect(seat.chat).toEqual(['You are already doing too much.']);
});

test('a gesture is refused in combat mode, and by a body that lacks it', () => {
  const { rig, seat, server, player, say, gesture } = standing();
  say(player.announce({ ...movementOf(STANDING), stance: short('unarmed') }, false));
  gesture('sleep');
  rig.run(0.2);
  const { fields } = player.creation() as never;
  const physics = { ...fields.physics, motionTable: 0x09009999 };
  say({ name: 'UpdateObject', fields: { ...fields, physics } }, player.move(STANDING, false));
  gesture('wave');
  rig.run(0.2);
  expect(seat.chat).toEqual(["You can't sleep in combat mode.", 'Your body has no way to wave.']);
  expect(server.all('MoveToState')).toEqual([]);
});
