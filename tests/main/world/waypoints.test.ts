import { expect, test } from 'vitest';
import { leeway } from '../../../main/world/leash.ts';
import { routeOf } from '../../../main/world/route.ts';
import { Waypoints } from '../../../main/world/waypoints.ts';
import { ZERO } from '../../../shared/space/frame.ts';
import { inRoom, outdoorsAt } from '../../support/collision.ts';

const at = (x: number, z = 0) => outdoorsAt(x, 10, z);

function queueOf(...xs: number[]) {
  const waypoints = new Waypoints();
  for (const x of xs) waypoints.add(at(x), at(0), 100);
  return waypoints;
}

const guide = (waypoints: Waypoints, x: number, changes = {}) =>
  waypoints.guide({ position: at(x), reachM: 0.25, travel: ZERO, sticky: false, ...changes });

test.each([
  ['player', 'force', 'settled', true, 0, 'force'],
  ['player', 'teleport', 'settled', false, 500, 'teleport'],
  ['player', 'ordinary', 'stored', true, 500, 'echo'],
  ['player', 'ordinary', 'nowhere', true, 0, 'teleport'],
  ['remote', 'teleport', 'settled', false, 1, 'teleport'],
  ['remote', 'ordinary', 'nowhere', false, 1, 'teleport'],
  ['remote', 'ordinary', 'settled', false, 500, 'airborne'],
  ['remote', 'ordinary', 'settled', true, 95.99, 'near'],
  ['remote', 'ordinary', 'settled', true, 96, 'far'],
  ['remote', 'ordinary', 'stored', false, 1, 'far'],
  ['projectile', 'ordinary', 'settled', true, 95.99, 'in-flight'],
  ['projectile', 'ordinary', 'settled', true, 96, 'far'],
] as const)('a %s with %s news, %s, grounded %s, at %f m, takes the %s route', (...row) => {
  const [who, news, residence, grounded, distanceM, route] = row;
  expect(routeOf({ who, news, residence, grounded, distanceM })).toBe(route);
});

test('the queue keeps the last 20, merges twins, and is emptied by a target underfoot', () => {
  const waypoints = queueOf(...Array.from({ length: 25 }, (_, n) => n + 1), 25.04);
  expect([waypoints.length, waypoints.tail]).toEqual([20, at(25.04)]);
  expect(guide(waypoints, 6.5).offset[0]).toBe(-0.25);
  waypoints.add(at(6.52), at(6.5), 100);
  expect([guide(waypoints, 6.5), waypoints.length]).toEqual([undefined, 0]);
});

test('the last stretch takes only its share of a tick', () => {
  expect(guide(queueOf(5), 4.9)).toMatchObject({
    offset: [expect.closeTo(0.1), 0, 0],
    share: expect.closeTo(0.4),
  });
});

test('a runner who has just passed a waypoint is not turned back, but one well past it is', () => {
  const running = { travel: [0.2, 0, 0] };
  expect(guide(queueOf(5), 5.5, running)).toBeUndefined();
  expect(guide(queueOf(5), 5.7, running).offset[0]).toBe(-0.25);
});

test('five steps with too little progress end a lone waypoint in a snap, unless stuck or nearly there', () => {
  const after = (x: number, changes = {}) => {
    const waypoints = queueOf(5);
    return [0, 1, 2, 3, 4, 5]
      .map((step) => guide(waypoints, x + step * 0.001, changes)?.kind)
      .at(-1);
  };
  expect([after(1), after(1, { sticky: true }), after(4.85)]).toEqual(['snap', 'walk', undefined]);
});

test('a way that is longer in all than the blip distance is not walked', () => {
  expect(guide(queueOf(60, 19), 0)).toEqual({ kind: 'snap', position: at(19) });
  expect(guide(queueOf(60, 21), 0).kind).toBe('walk');
});

test('the leash is slack to 10 m and ends at 50 m outdoors, and 5 m and 20 m indoors', () => {
  const runner = (anchor) => ({ leash: { anchor }, mover: {}, stamps: { movement: 1 } }) as never;
  expect([10, 30, 50, 60].map((x) => leeway(runner(at(0)), at(x)))).toEqual([1, 0.5, 0, 0]);
  expect([5, 12.5, 20].map((x) => leeway(runner(inRoom(0, 0, 0)), inRoom(0, x, 0)))).toEqual([
    1, 0.5, 0,
  ]);
});
