import { RESTING_PLACEMENT } from '../../../../shared/assets/model.ts';
import { packFrames, type Setup } from '../../../../shared/records/index.ts';
import type { Frame, Vec3 } from '../../../../shared/space/frame.ts';
import { boundsOf } from '../mesh/vectors.ts';
import { sphereAround } from './bsp.ts';

/** A Setup that only stands there, sized to hold `extent`. Callers add what else theirs needs. */
export function stillSetup(
  id: number,
  parts: readonly number[],
  pose: readonly Frame[],
  extent: readonly Vec3[],
): Setup {
  const sphere = sphereAround(extent);
  const placement = { partFrames: packFrames(pose), hooks: [] };
  return {
    id,
    flags: 0,
    parts,
    holdingLocations: new Map(),
    connectionPoints: new Map(),
    placements: new Map([
      [0, placement],
      [RESTING_PLACEMENT, placement],
    ]),
    cylinders: [],
    spheres: [],
    heightM: boundsOf(extent).high[2],
    radiusM: Math.max(...extent.map(([x, y]) => Math.hypot(x, y))),
    stepUpM: 0,
    stepDownM: 0,
    sortingSphere: sphere,
    selectionSphere: sphere,
    lights: new Map(),
    defaultAnimation: 0,
    defaultScript: 0,
    defaultMotionTable: 0,
    defaultSoundTable: 0,
    defaultScriptTable: 0,
  };
}
