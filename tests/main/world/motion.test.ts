// What the server's movements do to remotes, things and the player, through the whole client.

import { describe, expect, test } from 'vitest';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { movementOf } from '../../../main/practice/server/actor.ts';
import { PERSON } from '../../../main/practice/world/content.ts';
import { MOTION, ORDER_DEFAULTS, ORDER_FLAG, PHYSICS_STATE } from '../../../main/protocol/index.ts';
import { HOOK } from '../../../shared/records/index.ts';
import { headingOf } from '../../../shared/space/frame.ts';
import { metresBetween } from '../../support/distance.ts';
import { commandsIn, short, TABLE_ID, tableOf } from '../../support/motion-tables.ts';
import { RUN_RATE } from '../../support/plain-sheet.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();
const GUARD = 0x80000001;
const AT_EASE = { flags: 0, stance: short('nonCombat') };

function withGuard() {
  const show = puppetShow(practice, fromSpawn([0, 12, 0]));
  const guard = actorAt(GUARD, fromSpawn([2, 6, 0]));
  show.arrive();
  show.say(guard.creation());
  const { asset: table } = practice.load({ kind: 'motion', table: PERSON.motionTable }) as never;
  const playing = (guid = GUARD) => commandsIn(show.seat.shown.get(guid).playback, table);
  return { ...show, guard, playing };
}

const listing = (...sequences: number[]) =>
  movementOf(
    STANDING,
    undefined,
    sequences.map((sequence) => ({ command: short('wave'), sequence, autonomous: true, speed: 1 })),
  );

function moveTo(offset, flags = 0, more = {}) {
  const params = { ...ORDER_DEFAULTS, flags: ORDER_DEFAULTS.flags | flags, headingDeg: 90 };
  const order = { ...AT_EASE, destination: fromSpawn(offset), params, runRate: 1.5 };
  return { kind: 'moveToPosition', ...order, ...more } as const;
}

describe('a remote', () => {
  test('plays each listed action once, across the wrap of their counter', () => {
    const { say, guard, playing } = withGuard();
    say(guard.announce(listing(0x7fff), true));
    say(guard.announce(listing(0x7fff, 0), true), guard.announce(listing(0x7ffe, 0), true));
    expect(playing()).toEqual(['wave', 'wave', 'ready']);
  });

  test('plays an action that comes as its forward command, but not one that it was created with', () => {
    const { say, guard, playing } = withGuard();
    say(guard.move(STANDING, false, MOTION.logOut));
    expect(playing()).toEqual(['logOut', 'ready']);
    say(guard.deletion(), guard.creation());
    expect(playing()).toEqual(['ready']);
  });

  test('changes stance with one receipt, and sends none for the link ending', () => {
    const { rig, seat, say, guard } = withGuard();
    rig.run(1);
    const before = seat.receipts.length;
    say(guard.announce({ ...movementOf(STANDING), stance: short('unarmed') }, false));
    rig.run(5);
    expect(seat.receipts.slice(before)).toMatchObject([{ playback: { clips: { length: 2 } } }]);
  });

  test('repeats no playback while it walks', () => {
    const { rig, seat, say, guard } = withGuard();
    say(guard.move({ ...STANDING, forward: 0.3 }, false));
    const before = seat.receipts.length;
    rig.run(1);
    expect(seat.receipts.slice(before).map((receipt) => 'playback' in receipt)).toEqual(
      Array(30).fill(false),
    );
  });

  test('stands still while it is hidden, and drops its actions', () => {
    const { rig, seat, say, guard, playing } = withGuard();
    const from = seat.positionOf(GUARD);
    say(guard.announce(listing(1), true), guard.setPortalSpace(true));
    say(guard.move({ ...STANDING, forward: 1 }, false));
    rig.run(0.5);
    say(guard.setPortalSpace(false));
    expect(playing()).toEqual(['walkForward']);
    expect(metresBetween(from, seat.positionOf(GUARD))).toBeLessThan(0.7);
  });

  test.each([
    ['walks to a place within 15 m', 14, 0, 'walkForward'],
    ['runs to one beyond', 17, 0, 'runForward'],
    ['runs to any when it may charge', 6, ORDER_FLAG.canCharge, 'runForward'],
  ])('%s, and takes its final heading', (_, awayM, flags, gait) => {
    const { rig, seat, say, guard, playing } = withGuard();
    const order = moveTo([2, 6 + awayM, 0], flags | ORDER_FLAG.useFinalHeading);
    say(guard.announce(order, false));
    expect(playing().at(-1)).toBe(gait);
    rig.run(8);
    expect(metresBetween(seat.positionOf(GUARD), order.destination)).toBeLessThan(1.2);
    expect(headingOf(seat.positionOf(GUARD).rotation)).toBeCloseTo(90);
  });

  test('falls back on the place or the heading when it does not know its target', () => {
    const { rig, seat, say, guard } = withGuard();
    const order = moveTo([2, 10, 0], 0, { kind: 'moveToObject', target: 99 });
    say(guard.announce(order, false));
    rig.run(2);
    expect(metresBetween(seat.positionOf(GUARD), order.destination)).toBeLessThan(1.2);
    const turn = { ...AT_EASE, target: 99, headingDeg: 300, params: ORDER_DEFAULTS };
    say(guard.announce({ kind: 'turnToObject', ...turn }, false));
    rig.run(2);
    expect(headingOf(seat.positionOf(GUARD).rotation)).toBeCloseTo(300);
  });

  test('sticks to the object that a state names, until it teleports', () => {
    const { rig, seat, say, guard, player } = withGuard();
    const { asset: model } = practice.load({ kind: 'model', id: PERSON.setup }) as never;
    const apartM = () => metresBetween(seat.positionOf(GUARD), seat.positionOf());
    say(guard.announce({ ...movementOf(STANDING), stickyObject: player.guid }, false));
    rig.run(0.3);
    expect(apartM()).toBeCloseTo(model.radiusM * 2 + 0.3, 1);
    guard.teleport(fromSpawn([0, 18, 0]));
    say(guard.reportPosition());
    expect(apartM()).toBeCloseTo(6, 1);
  });
});

describe('a thing', () => {
  const ethereal = (direction, on) => ({ type: HOOK.ethereal, direction, ethereal: on });
  const DOOR = tableOf({
    rest: 'off',
    animations: {
      swing: { frames: 30, hooks: { 9: 0, 15: [ethereal(1, true), ethereal(-1, false)] } },
    },
    cycles: {
      'nonCombat off': { clips: [['swing', 0, 0, 0]] },
      'nonCombat on': { clips: [['swing', 29, 29, 0]] },
    },
    links: {
      'nonCombat off on': { clips: [['swing']] },
      'nonCombat on off': { clips: [['swing', 0, -1, -30]] },
    },
  });

  /** The guard comes back as a thing with this table. */
  function withThing(asset) {
    const show = withGuard();
    const { seat, say, guard } = show;
    seat.load = (request) =>
      request.kind === 'motion' && request.table === TABLE_ID
        ? { ok: true, asset }
        : practice.load(request);
    const { fields } = guard.creation() as never;
    const physics = { ...fields.physics, motionTable: TABLE_ID };
    const weenie = { ...fields.weenie, itemType: 0 };
    say(guard.deletion(), { name: 'CreateObject', fields: { ...fields, physics, weenie } });
    return show;
  }

  test('is resized at once, and taken out of the picture, by its hooks', () => {
    const grow = { type: HOOK.scale, direction: 0, end: 2, durationS: 9 };
    const vanish = { type: HOOK.noDraw, direction: 0, noDraw: true };
    const { rig, seat } = withThing(
      tableOf({
        animations: { idle: { frames: 90, hooks: { 1: grow, 20: vanish } } },
        cycles: { 'nonCombat ready': { clips: [['idle']] } },
      }),
    );
    expect(seat.shown.get(GUARD).appearance.scale).toBe(2);
    rig.run(1);
    expect(seat.shown.has(GUARD)).toBe(false);
  });

  test('such as a door is ethereal from halfway open until halfway shut, and delivers its hooks', () => {
    const { rig, seat, server, guard } = withThing(DOOR);
    const { world } = seat.client;
    const swing = (command: number) => {
      const events = [];
      const isOpen = () => (world.entities.get(GUARD).state & PHYSICS_STATE.ethereal) !== 0;
      server.say(guard.move(STANDING, false, command));
      for (let tick = 1; tick <= 60; tick++) {
        const wasOpen = isOpen();
        seat.cues.length = 0;
        rig.tick();
        events.push(...seat.cues.map(({ hook }) => [tick, hook.type, isOpen()]));
        if (isOpen() !== wasOpen) events.push([tick, HOOK.ethereal, isOpen()]);
      }
      return events;
    };
    const before = seat.receipts.length;
    expect(swing(MOTION.on)).toEqual([
      [10, HOOK.soundTable, false],
      [16, HOOK.ethereal, true],
    ]);
    expect(swing(MOTION.off)).toEqual([
      [15, HOOK.ethereal, false],
      [21, HOOK.soundTable, false],
    ]);
    expect(seat.receipts.slice(before)).toMatchObject([
      { playback: { clips: [{ framesPerS: 30 }, { lowFrame: 29 }] } },
      { playback: { clips: [{ framesPerS: -30 }, { highFrame: 0 }] } },
    ]);
  });
});

describe('the player', () => {
  function ordered() {
    const show = withGuard();
    const order = moveTo([0, 40, 0]);
    show.server.heard.length = 0;
    show.say(show.player.announce(order, false));
    const leftM = () => metresBetween(show.seat.positionOf(), order.destination);
    return { ...show, leftM };
  }

  test('goes where ordered at their own run, and sends positions but no MoveToState', () => {
    const { rig, server, seat, leftM } = ordered();
    const farM = leftM();
    rig.run(1);
    expect(farM - leftM()).toBeCloseTo(4 * RUN_RATE, 1);
    rig.run(3.2);
    expect(leftM()).toBeLessThan(1.2);
    expect(server.all('MoveToState')).toEqual([]);
    const { position } = server.all('AutonomousPosition').at(-1) as never;
    expect(metresBetween(position, seat.positionOf())).toBeLessThan(0.001);
  });

  test.each([
    [{ name: 'steer', forward: 0, sidestep: 0, turn: 1, walk: false }],
    [{ name: 'stop' }],
    [{ name: 'gesture', gesture: 'wave' }],
  ] as const)('breaks off an order with %j, and says so', (command) => {
    const { rig, seat, server, leftM } = ordered();
    seat.command(command);
    rig.run(5);
    expect(leftM()).toBeGreaterThan(20);
    expect(server.all('MoveToState')).toHaveLength(1);
  });

  test('drops an order on being teleported', () => {
    const { rig, seat, say, player } = ordered();
    say(player.teleport(fromSpawn([0, 6, 0])), player.reportPosition());
    rig.run(2);
    expect(metresBetween(seat.positionOf(), player.position)).toBeLessThan(0.4);
  });

  test('is turned though a key is down, which counts again afterwards', () => {
    const { rig, seat, say, player, playing } = withGuard();
    seat.steer({ forward: 1, walk: true });
    rig.run(0.5);
    const params = { ...ORDER_DEFAULTS, headingDeg: 330 };
    say(player.announce({ kind: 'turnToHeading', ...AT_EASE, params }, false));
    rig.run(1);
    expect(headingOf(seat.positionOf().rotation)).toBeCloseTo(330);
    expect(playing(player.guid).at(-1)).toBe('walkForward');
  });

  test('is not sent running by a late echo of their run', () => {
    const { rig, seat, say, player } = withGuard();
    const from = seat.positionOf();
    say(player.move({ ...STANDING, running: true, forward: 2 }, false));
    rig.run(2);
    expect(metresBetween(from, seat.positionOf())).toBeLessThan(1.5);
  });

  test('cannot move while dead', () => {
    const { rig, seat, say, player, playing } = withGuard();
    const from = seat.positionOf();
    say(player.move(STANDING, false, MOTION.dead));
    seat.steer({ forward: 1 });
    rig.run(2);
    expect([seat.positionOf(), playing(player.guid).at(-1)]).toEqual([from, 'dead']);
    say(player.move(STANDING, false));
    rig.run(2);
    expect(playing(player.guid).at(-1)).toBe('runForward');
  });

  test.each([
    ['never arrives', undefined],
    ['fails to load', { ok: false, reason: 'damaged' }],
  ] as const)('runs though their motion table %s', (_, outcome) => {
    const { rig, seat, arrive } = puppetShow(practice, fromSpawn([0, 12, 0]));
    seat.load = (request) => (request.kind === 'motion' ? outcome : practice.load(request));
    arrive();
    const from = seat.positionOf();
    seat.type('/run 1');
    rig.run(1);
    expect(metresBetween(from, seat.positionOf())).toBeCloseTo(4 * RUN_RATE, 1);
  });
});
