import { scene, type SceneObject } from '../../../../shared/records/index.ts';
import { UNROTATED } from '../../../../shared/space/frame.ts';
import { between, type Random } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import type { Growth } from './cover.ts';

/** Each vertex takes one of a cover's scenes by a hash, which breaks up the grid. */
const SCENES_PER_COVER = 4;
const JITTER_M = 5;
/** The z of the steepest ground's normal. */
const STEEPEST = 0.76;

// The hash that displaces scenery puts all of a vertex's objects on one diagonal line. So each
// object gets a home of its own on a ring round the vertex, and only a little displacement.
function scatter(records: PortalRecords, growth: readonly Growth[], random: Random): SceneObject[] {
  const start = random();
  return growth.map(([design, chance], n) => {
    const angle = (start + n / growth.length) * 2 * Math.PI;
    const reachM = between(random, 6, 10);
    const corner = (share: number) => share * reachM - JITTER_M / 2;
    return {
      model: records.model(design),
      frame: { origin: [corner(Math.cos(angle)), corner(Math.sin(angle)), 0], rotation: UNROTATED },
      frequency: chance,
      displaceXM: JITTER_M,
      displaceYM: JITTER_M,
      minScale: 0.8,
      maxScale: 1.4,
      maxRotationDeg: 360,
      minSlope: STEEPEST,
      maxSlope: 1.01,
      align: 0,
      orient: 0,
      weenie: 0,
    };
  });
}

/** Adds the Scene records of one cover, and returns their ids. */
export function addScenes(
  records: PortalRecords,
  growth: readonly Growth[],
  random: Random,
): number[] {
  return Array.from({ length: growth.length > 0 ? SCENES_PER_COVER : 0 }, () =>
    records.add(scene, { id: records.newId('scene'), objects: scatter(records, growth, random) }),
  );
}
