import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOOK } from '../../../../shared/records/index.ts';
import { headingOf } from '../../../../shared/space/frame.ts';
import { clipAt, Dummy, recordsOf, tableOf } from '../../../support/motion-tables.ts';

const of = (...clips) => ({ clips: clips.map((clip) => [clip].flat()) });

const BODY = {
  animations: {
    ...Object.fromEntries(
      ['idle', 'guard', 'seated', 'fall', 'corpse', 'pivot'].map((name) => [name, { frames: 10 }]),
    ),
    ...Object.fromEntries(
      ['start', 'stop', 'sit', 'rise', 'wave', 'die', 'land'].map((name) => [name, { frames: 6 }]),
    ),
    walk: {
      frames: 4,
      steps: [
        [0, 0.05],
        [0, 0.15],
      ],
      hooks: { 0: 0, 1: 1, 2: -1, 3: 0 },
    },
  },
  cycles: {
    'nonCombat ready': of('idle'),
    'nonCombat walkForward': of('walk'),
    'nonCombat sitting': of('seated'),
    'nonCombat falling': of('fall'),
    'nonCombat dead': { ...of('corpse'), bits: 1 },
    'nonCombat turnRight': { ...of('pivot'), bits: 2, omega: [0, 0, -1] },
    'unarmed ready': of('guard'),
  },
  modifiers: { turnRight: { clips: [], omega: [0, 0, -1] } },
  links: {
    'nonCombat ready sitting': of('sit'),
    'nonCombat sitting ready': of('rise'),
    'nonCombat ready wave': of('wave'),
    'nonCombat any dead': of('die'),
    'nonCombat falling ready': of('land'),
  },
};
const LINKED = {
  ...BODY,
  links: {
    ...BODY.links,
    'nonCombat ready walkForward': of('start'),
    'nonCombat walkForward ready': of('stop'),
  },
};
const sounds = (dummy: Dummy) => dummy.hooks.map(({ sound }) => sound);

describe('frames', () => {
  test('travel is spread evenly over a frame, so a slow walk does not stutter', () => {
    const dummy = new Dummy(BODY).bear({ forward: 0.25 });
    const norths = [1, 1, 1, 1, 4].map((ticks) => dummy.tick(ticks).position.origin[1]);
    expect(norths).toEqual([0.0125, 0.025, 0.0375, 0.05, 0.2].map((m) => expect.closeTo(m, 6)));
  });

  test('every hook fires once and in order, on first and last frames too, however time is cut', async () => {
    const cuts = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 40 });
    await fc.assert(
      fc.property(cuts, fc.constantFrom(0.3, 1, 7, -0.3, -1, -7), (ticksMs, forward) => {
        const dummy = new Dummy(BODY).bear({ forward });
        for (const tickMs of ticksMs) dummy.tick(1, tickMs);
        const frames = Math.floor(dummy.timeMs * 0.03 * Math.abs(forward) + 1e-6);
        const lap = forward > 0 ? [0, 1, [], 3] : [3, 2, [], 0];
        expect(sounds(dummy)).toEqual(Array.from({ length: frames }, (_, n) => lap[n % 4]).flat());
      }),
      { seed: 4 },
    );
  });

  test('a turning animation played backwards retraces its path', () => {
    const curve = { frames: 5, steps: [[0.02, 0.2, 9]] };
    const dummy = new Dummy({ ...BODY, animations: { ...BODY.animations, walk: curve } });
    expect(headingOf(dummy.bear({ forward: 1 }).tick(10).position.rotation)).toBeCloseTo(90, 3);
    dummy.bear({ forward: -1 }).tick(10);
    expect(Math.hypot(...dummy.position.origin)).toBeLessThan(1e-5);
  });

  test('a hook spins a floating body, and not one that stands', () => {
    const idle = {
      frames: 99,
      hooks: { 0: { type: HOOK.setOmega, direction: 0, omega: [0, 0, -1] } },
    };
    const headings = ['floating', 'standing'].map((footing) => {
      const dummy = new Dummy({ ...BODY, animations: { ...BODY.animations, idle } });
      return headingOf(Object.assign(dummy, { footing }).tick(31).position.rotation);
    });
    expect(headings).toEqual([expect.closeTo(57.3), 0]);
  });

  test('a change of speed goes on from the same frame', () => {
    const dummy = new Dummy(BODY).bear({ forward: 1 }).tick(2).bear({ forward: 2 }).tick(1);
    expect(sounds(dummy)).toEqual([0, 1, 3]);
  });
});

describe('links', () => {
  test('an action while sitting gets up, and sits down again', () => {
    const dummy = new Dummy(BODY).bear({ pose: 'sitting' }).tick(10);
    expect([dummy.act('wave'), dummy.act('cheer'), dummy.act('sitting')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(dummy.tick(30).played).toEqual(['sit', 'seated', 'rise', 'wave', 'sit', 'seated']);
  });

  test('drumming on a key leaves no backlog', () => {
    const dummy = new Dummy(LINKED);
    for (let tap = 0; tap < 200; tap++) dummy.bear({ forward: (tap + 1) % 2 }).tick(1);
    expect(dummy.tick(12).mover.busy).toBe(false);
  });

  test('a flood of actions is cut short', () => {
    const dummy = new Dummy(BODY);
    for (let count = 0; count < 1000; count++) dummy.act('wave');
    expect(dummy.mover.actions.length).toBeLessThan(130);
  });

  test('death does not wait for actions, and the dead do not turn', () => {
    const dummy = new Dummy(BODY);
    dummy.act('wave');
    dummy.tick(1).bear({ pose: 'dead', turn: 1 }).tick(20);
    expect(dummy.played).toEqual(['wave', 'die', 'corpse']);
    expect(headingOf(dummy.position.rotation)).toBe(0);
  });

  test('in the air a body falls and may turn, but neither walks nor acts', () => {
    const dummy = new Dummy(BODY).bear({ forward: 1, turn: 1 });
    dummy.footing = 'falling';
    dummy.tick(30);
    expect([dummy.position.origin, dummy.act('wave')]).toEqual([[0, 0, 0], false]);
    expect(headingOf(dummy.position.rotation)).toBeCloseTo(57.3, 1);
    dummy.footing = 'standing';
    expect(dummy.tick(10).played).toEqual(['fall', 'land', 'walk']);
  });

  test('a stance takes the cycles that it lacks from the default one, and an unknown one is ignored', () => {
    const dummy = new Dummy(BODY);
    for (const bearing of [
      { stance: 'unarmed' },
      { stance: 'unarmed', forward: 1 },
      { stance: 'bow' },
    ]) {
      dummy.bear(bearing).tick(2);
    }
    expect(dummy.played).toEqual(['guard', 'walk', 'guard']);
  });

  test('a cycle with no clips holds the last frame of its link', () => {
    const dummy = new Dummy({ ...BODY, cycles: { ...BODY.cycles, 'nonCombat sitting': of() } });
    const { clips } = dummy.bear({ pose: 'sitting' }).tick(1).mover.playback;
    expect(clips.at(-1)).toEqual({ ...clips[0], lowFrame: 5, framesPerS: 0 });
  });
});

describe('the playback', () => {
  test('is stated once for a link and the cycle after it, and afresh after a pause', () => {
    const dummy = new Dummy(LINKED).bear({ forward: 1 }).tick(1);
    const { playback } = dummy.mover;
    expect(dummy.bear({ forward: 1, turn: 1 }).tick(100).mover.playback).toBe(playback);
    dummy.timeMs += 5000;
    const resumedMs = dummy.timeMs;
    expect(dummy.tick(1).mover.playback).toMatchObject({
      sinceMs: expect.closeTo(resumedMs),
      framesPlayed: expect.closeTo(3),
    });
  });

  test('shows the cycle exactly when the simulation is in it, whatever is asked', async () => {
    const whim = fc.constantFrom(
      {},
      { forward: 1.7 },
      { forward: -0.6 },
      { turn: -1 },
      { pose: 'sitting' },
      { stance: 'unarmed' },
      'wave',
    );
    const script = fc.array(fc.tuple(whim, fc.integer({ min: 1, max: 9 })), { maxLength: 25 });
    await fc.assert(
      fc.property(script, (whims) => {
        const dummy = new Dummy(LINKED);
        for (const [wanted, ticks] of whims) {
          if (typeof wanted === 'string') dummy.act(wanted);
          else dummy.bear(wanted);
          const { playback, busy } = dummy.tick(ticks).mover;
          expect(clipAt(playback, dummy.timeMs) !== playback.clips.at(-1)).toBe(busy);
        }
      }),
      { seed: 11 },
    );
  });
});

describe('a table that is not all there', () => {
  const withWalk = (walk) => ({
    ...BODY,
    cycles: { ...BODY.cycles, 'nonCombat walkForward': walk },
  });
  const warped = { ...BODY.animations, walk: { frames: 2, steps: [[0, NaN]] } };

  test.each([
    ['there is no table', undefined],
    ['the table has nothing to rest in', { ...BODY, rest: 'on' }],
    ['its animation is missing', withWalk(of('lost'))],
    ['its position frames are not numbers', { ...BODY, animations: warped }],
    ['its rate is infinite', withWalk(of(['walk', 0, -1, Infinity]))],
    ['its velocity is absurd', withWalk({ ...of('walk'), velocity: [0, 1e30, 0] })],
  ])('a body walks at the base speed when %s', (_, spec) => {
    const dummy = new Dummy(spec).bear({ forward: 1 }).tick(30);
    expect(dummy.position.origin[1]).toBeCloseTo(3.12);
  });

  test('a sound table that has no run does not run', () => {
    const dummy = new Dummy(BODY).bear({ forward: 1, running: true }).tick(10);
    expect(dummy.position.origin).toEqual([0, 0, 0]);
  });

  test('frames beyond an animation are brought inside it', () => {
    const { cycles } = tableOf(withWalk(of(['walk', 9, 99], ['walk', -3, 1], ['walk', 2, 0])));
    const ranges = cycles
      .get(0x3d0005)
      .clips.map(({ lowFrame, highFrame }) => [lowFrame, highFrame]);
    expect(ranges).toEqual([
      [3, 3],
      [0, 1],
      [2, 2],
    ]);
  });

  test('a table that arrives late starts in the cycle that is due', () => {
    const dummy = new Dummy().bear({ pose: 'sitting' }).tick(5);
    dummy.mover.useTable(tableOf(BODY));
    const { clips } = dummy.tick(1).mover.playback;
    expect(clips.map(({ animation }) => recordsOf(BODY).nameOf(animation))).toEqual(['seated']);
  });
});
