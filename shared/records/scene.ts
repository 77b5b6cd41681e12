import { f32, frame, i32, list, struct, u32, type Value } from '../codec/index.ts';

const sceneObject = struct({
  model: u32,
  frame,
  frequency: f32,
  displaceXM: f32,
  displaceYM: f32,
  minScale: f32,
  maxScale: f32,
  maxRotationDeg: f32,
  /** Limits on the z of the ground's normal. */
  minSlope: f32,
  maxSlope: f32,
  align: i32,
  orient: i32,
  /** Non-zero for an object that the server places. */
  weenie: u32,
});
export type SceneObject = Value<typeof sceneObject>;

/** Scenery that is scattered around a terrain vertex. */
export const scene = struct({ id: u32, objects: list(u32, sceneObject) });
