// Most steps cross one triangle of dry land with nothing near. They end where a sweep would end
// them, and need none.

import { add, length, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import type { Atlas } from './atlas.ts';
import { hasState, type Body, type Collider } from './body.ts';
import { eastOf, isOver, northOf, triangleAt, type Cell } from './cell.ts';
import { EPSILON_M } from './limits.ts';
import type { Obstacle } from './obstacle.ts';
import { fixturesOf } from './overlap.ts';
import { passageOf } from './passage.ts';
import { steer } from './sweep.ts';

/** The widest of the spheres that it moves by, if they stand one above the other. */
function girthOf(
  { shape: { spheres }, scale }: Collider,
  { position: { rotation } }: Body,
): number {
  let radiusM = rotation[0] === 0 && rotation[1] === 0 ? 0 : Infinity;
  for (let index = 0; index < 2; index++) {
    const sphere = spheres[index];
    if (!sphere) break;
    const upright = sphere.centre[0] === 0 && sphere.centre[1] === 0;
    radiusM = upright ? Math.max(radiusM, sphere.radiusM * scale) : Infinity;
  }
  return radiusM;
}

function anyNear(
  obstacles: readonly Obstacle[],
  mover: Collider,
  home: number,
  point: Vec3,
  withinM: number,
): boolean {
  for (const obstacle of obstacles) {
    const nearM = obstacle.radiusM + withinM;
    const xM = obstacle.xM - point[0] + eastOf(obstacle.landblock, home);
    const yM = obstacle.yM - point[1] + northOf(obstacle.landblock, home);
    if (!(xM * xM + yM * yM < nearM * nearM)) continue;
    const { owner } = obstacle;
    if (typeof owner === 'string' || passageOf(mover, owner) !== 'ignored') return true;
  }
  return false;
}

/** For a body that walks on walkable ground. Gives nothing if the step needs a sweep. */
export function crossOpenGround(
  atlas: Atlas,
  collider: Collider,
  body: Body,
  cell: Cell,
  offset: Vec3,
): Body | undefined {
  const { position, contact, velocity } = body;
  const foot = collider.shape.spheres[0];
  if (cell.kind !== 'land' || cell.wetCorners > 0 || !contact || !foot || body.wall)
    return undefined;
  if (length(velocity) > 0 || hasState(collider, 'missile')) return undefined;
  const { landblock } = cell;
  const { origin } = position;
  const girthM = girthOf(collider, body);
  const reachM = girthM + length(offset);
  if (!isOver(cell, landblock, origin, -reachM) || atlas.doorwaysOf(cell).length > 0)
    return undefined;

  const triangle = triangleAt(cell, origin);
  const sunkM = (foot.radiusM - foot.centre[2]) * collider.scale * triangle.normal[2];
  const standsOnIt =
    contact.normal === triangle.normal &&
    Math.abs(heightAbove(triangle, origin) - sunkM) < EPSILON_M;
  if (!standsOnIt || collider.shape.stepDownM < foot.radiusM) return undefined;
  const end = add(origin, steer(offset, triangle, undefined));
  if (triangleAt(cell, end) !== triangle) return undefined;

  // A cylinder's rim counts as square.
  const withinM = reachM + girthM * (Math.SQRT2 - 1);
  if (anyNear(cell.occupants, collider, landblock, origin, withinM)) return undefined;
  if (anyNear(fixturesOf(atlas, cell), collider, landblock, origin, withinM)) return undefined;
  return {
    position: { cell: position.cell, origin: end, rotation: position.rotation },
    velocity,
    spin: body.spin,
    contact,
    wall: undefined,
    stalls: 0,
  };
}
