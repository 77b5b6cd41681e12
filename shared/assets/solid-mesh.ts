import { blob, bool8, encode, list, struct, u16, u32, u8, vec3 } from '../codec/index.ts';
import type { PhysicsBsp } from '../records/bsp.ts';
import { plane, sphere } from '../records/geometry.ts';
import { map } from '../records/primitives.ts';
import type { Vec3 } from '../space/frame.ts';

/** The bytes of a `solidNode`, or none. A body meets little of a tree, so only that is decoded. */
const subtree = blob(u32);

export const NODE = { leaf: 0, split: 1 } as const;

export const solidNode = struct({ sphere, kind: u8 }).variants('kind', {
  [NODE.leaf]: { solid: bool8, polygonIds: list(u32, u16) },
  [NODE.split]: { plane, front: subtree, back: subtree },
});

/** Convex polygons by id, their corners anticlockwise as seen from outside, and their tree. */
export const solidMesh = struct({ polygons: map(u32, u16, list(u8, vec3)), tree: subtree });

function encodeTree(node: PhysicsBsp | undefined): Uint8Array {
  if (!node) return new Uint8Array();
  if (node.tag === 'LEAF') return encode(solidNode, { ...node, kind: NODE.leaf });
  const [front, back] = [encodeTree(node.positive), encodeTree(node.negative)];
  return encode(solidNode, { ...node, kind: NODE.split, front, back });
}

export function encodeSolidMesh(
  polygons: ReadonlyMap<number, readonly Vec3[]>,
  tree: PhysicsBsp,
): Uint8Array {
  return encode(solidMesh, { polygons, tree: encodeTree(tree) });
}
