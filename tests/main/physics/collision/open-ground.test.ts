import { expect, test } from 'vitest';
import { placeBody, stepBody } from '../../../../main/physics/collision/index.ts';
import { crossOpenGround } from '../../../../main/physics/collision/open-ground.ts';
import { colliderOf, outdoorsAt, post, spaceOf, TICK_S } from '../../../support/collision.ts';
import { metresBetween } from '../../../support/distance.ts';
import { seededRandom } from '../../../support/network.ts';

test('a step across open ground ends where the sweep ends it, among hills, posts and others', () => {
  const random = seededRandom(3);
  const heights = Array.from({ length: 81 }, () => 100 + random() * 16);
  const heightM = (x: number, y: number) => heights[x * 9 + y];
  const spot = () => [24 + random() * 72, 24 + random() * 72] as const;
  const onGround = () =>
    placeBody(spaceOf({ heightM }), colliderOf(), outdoorsAt(...spot(), 0), 'search');
  const solids = Array.from({ length: 60 }, () => ({
    shape: post(0.4, 2),
    at: onGround().body.position.origin,
  }));
  const space = spaceOf({ heightM, solids });
  const drop = (collider) => placeBody(space, collider, outdoorsAt(...spot(), 0), 'search');
  for (let id = 2; id < 60; id++) {
    const other = colliderOf({ id, kind: 'creature' });
    space.enter(other, drop(other).body.position);
  }

  let quick = 0;
  for (let trial = 0; trial < 20_000; trial++) {
    const collider = colliderOf({ scale: 0.5 + random() * 1.5 });
    const { body } = drop(collider);
    if (!body?.contact) continue;
    const travel = [random() * 2 - 1, random() * 2 - 1, 0] as const;
    const crossed = crossOpenGround(
      space.atlas,
      collider,
      body,
      space.atlas.cell(body.position.cell),
      travel,
    );
    if (!crossed) continue;
    quick++;
    // The memory of a wall that it is walking away from changes nothing, but needs a sweep.
    const swept = stepBody(
      space,
      collider,
      { ...body, wall: travel },
      { travel, turnDeg: 0, elapsedS: TICK_S },
    );
    expect(metresBetween(swept.body.position, crossed.position)).toBeLessThan(0.001);
    expect([swept.body.position.cell, swept.body.contact, swept.hits.objects]).toEqual([
      crossed.position.cell,
      crossed.contact,
      [],
    ]);
  }
  expect(quick).toBeGreaterThan(5000);
});
