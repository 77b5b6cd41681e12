import { bool32, f32, f64, i32, struct, u32, vec3 } from '../codec/index.ts';

const scaledVector = struct({ direction: vec3, min: f32, max: f32 });
const ramp = struct({ start: f32, end: f32, spread: f32 });

/** What `a`, `b` and `c` mean (velocity, acceleration, spin) depends on `particleType`. */
export const particleEmitter = struct({
  id: u32,
  category: u32,
  emitterType: u32,
  particleType: u32,
  gfxObj: u32,
  hardwareGfxObj: u32,
  birthRate: f64,
  maxParticles: i32,
  initialParticles: i32,
  totalParticles: i32,
  durationS: f64,
  lifespanS: f64,
  lifespanSpreadS: f64,
  offset: scaledVector,
  a: scaledVector,
  b: scaledVector,
  c: scaledVector,
  scale: ramp,
  translucency: ramp,
  followsParent: bool32,
});
