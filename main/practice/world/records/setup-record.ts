import { RESTING_PLACEMENT } from '../../../../shared/assets/model.ts';
import { HOOK, packFrames, SETUP_FLAG, type Setup } from '../../../../shared/records/index.ts';
import { IDENTITY, type Frame, type Vec3 } from '../../../../shared/space/frame.ts';
import { argb, rgb } from '../art/colour.ts';
import type { Cue, Script } from '../effects/emitter.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { BuiltPart } from '../mesh/parts.ts';
import { boundsOf } from '../mesh/vectors.ts';
import { sphereAround } from './bsp.ts';

const LIGHT_INTENSITY = 100;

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

/** How a model collides and shines. */
export function fittingsOf({ contents }: Mesh): Pick<Setup, 'cylinders' | 'flags' | 'lights'> {
  const lights = contents.lights.map(({ point, colour, reachM }) => ({
    frame: { ...IDENTITY, origin: point },
    color: argb(rgb(colour)),
    intensity: LIGHT_INTENSITY,
    falloffM: reachM,
    coneAngle: 0,
  }));
  return {
    cylinders: contents.posts.map(({ base, radiusM, heightM }) => ({
      base,
      radius: radiusM,
      height: heightM,
    })),
    flags: contents.solids.length > 0 ? SETUP_FLAG.physicsBsp : 0,
    lights: new Map(lights.entries()),
  };
}

/** Sets a model's pictures flowing, and starts its emitters and sounds. */
export function defaultScriptOf({ contents }: Mesh, parts: readonly BuiltPart[]): Script {
  const flows = parts.flatMap(({ mesh }, part): Cue[] => {
    if (!mesh.contents.flow) return [];
    const [uSpeed, vSpeed] = mesh.contents.flow;
    return parts.length === 1
      ? [{ type: HOOK.textureVelocity, direction: 0, uSpeed, vSpeed }]
      : [{ type: HOOK.textureVelocityPart, direction: 0, part, uSpeed, vSpeed }];
  });
  return [...flows, ...contents.cues].map((cue) => [0, cue]);
}
