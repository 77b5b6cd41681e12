import { array, f32, frame, i32, list, struct, u32, vec3, type Value } from '../codec/index.ts';
import { sphere } from './geometry.ts';
import { keyframe } from './keyframe.ts';
import { color, ids, map } from './primitives.ts';

export const SETUP_FLAG = { freeHeading: 0x4, physicsBsp: 0x8 } as const;

const attachments = map(u32, i32, struct({ part: i32, frame }));
const cylinder = struct({ base: vec3, radius: f32, height: f32 });
const light = struct({ frame, color, intensity: f32, falloffM: f32, coneAngle: f32 });

/** A model: GfxObj parts, their resting poses and its collision shape. An id of 0 means none. */
export const setup = struct({ id: u32, flags: u32, parts: ids })
  .flagged('flags', 0x1, ({ parts }) => ({ parents: array(i32, parts.length) }))
  .flagged('flags', 0x2, ({ parts }) => ({ scales: array(vec3, parts.length) }))
  .and({ holdingLocations: attachments, connectionPoints: attachments })
  .using(({ parts }) => ({ placements: map(u32, i32, keyframe(parts.length)) }))
  .and({
    cylinders: list(u32, cylinder),
    spheres: list(u32, sphere),
    heightM: f32,
    radiusM: f32,
    stepUpM: f32,
    stepDownM: f32,
    sortingSphere: sphere,
    selectionSphere: sphere,
    lights: map(u32, i32, light),
    defaultAnimation: u32,
    defaultScript: u32,
    defaultMotionTable: u32,
    defaultSoundTable: u32,
    defaultScriptTable: u32,
  });
export type Setup = Value<typeof setup>;
