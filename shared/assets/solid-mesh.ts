import { list, struct, u16, u32, u8, vec3, type Value } from '../codec/index.ts';
import { physicsBsp } from '../records/bsp.ts';
import { map } from '../records/primitives.ts';

/** Convex polygons by id, their corners anticlockwise as seen from outside, and their tree. */
export const solidMesh = struct({ polygons: map(u32, u16, list(u8, vec3)), tree: physicsBsp });
export type SolidMesh = Value<typeof solidMesh>;
