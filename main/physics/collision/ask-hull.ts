// How polygons answer: buildings, the walls of rooms, and any object with a BSP tree.

import type { Sphere } from '../../../shared/assets/collision.ts';
import { add, dot, scale, subtract, ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { heightAbove } from '../../../shared/space/plane.ts';
import { findFace, holdsCentre, type FaceTree } from './face-tree.ts';
import { bears, type Face } from './face.ts';
import { EPSILON_M, LANDING_UP } from './limits.ts';
import { BLOCK, dropOf, type Answer, type Probe, type Question } from './probe.ts';

/** Polygons allow a far greater overdraft than other surfaces. Steep stairs depend on it. */
const LEAST_SPARE = -0.5;
const MAX_PUSHES = 20;

const anyFace = () => true;

/** A `hollow` hull is only its faces: a building, to a body that is partly in one of its rooms. */
export function askHull(
  tree: FaceTree,
  probe: Probe,
  question: Question,
  hollow: boolean,
): Answer | undefined {
  const { foot, head } = probe;
  switch (question.kind) {
    case 'advance':
      return probe.footing === 'none' ? flyInto(tree, probe) : walkInto(tree, probe);
    case 'land':
      return restOn(tree, probe, probe.motion, LANDING_UP);
    case 'rise':
      return restOn(tree, probe, dropOf(probe, question.reachM), question.leastUp);
    case 'support': {
      const holds = (face: Face) =>
        face.normal[2] > question.leastUp && bears(face, foot.centre, foot.radiusM);
      return findFace(tree, foot, holds) && BLOCK;
    }
    case 'overlap': {
      const overlaps = (sphere: Sphere) =>
        (!hollow && holdsCentre(tree, sphere)) || findFace(tree, sphere, anyFace) !== undefined;
      return overlaps(foot) || (head && overlaps(head)) ? BLOCK : undefined;
    }
    case 'escape':
      return escape(tree, head ? [foot, head] : [foot], hollow);
  }
}

/** The first face that a sphere is moving into, or else the last that it cuts. */
function faceMet(tree: FaceTree, sphere: Sphere, motion: Vec3): Face | undefined {
  let last: Face | undefined;
  findFace(tree, sphere, (face) => {
    last = face;
    return dot(face.normal, motion) < 0;
  });
  return last;
}

function walkInto(tree: FaceTree, { foot, head, motion }: Probe): Answer | undefined {
  const low = faceMet(tree, foot, motion);
  if (low && dot(low.normal, motion) < 0) return { kind: 'bump', normal: low.normal };
  // Retail lets a body of one sphere pass any face that it is not moving into.
  if (!head) return undefined;
  const high = faceMet(tree, head, motion);
  if (high && dot(high.normal, motion) < 0) return { kind: 'slide', normal: high.normal };
  const grazed = high ?? low;
  if (!grazed) return undefined;
  const response = { kind: high ? 'slide' : 'bump', normal: scale(grazed.normal, -1) } as const;
  return { kind: 'graze', response };
}

function flyInto(tree: FaceTree, { foot, head, motion, missile }: Probe): Answer | undefined {
  const low = faceMet(tree, foot, motion);
  if (low) return { kind: missile ? 'block' : 'strike', normal: low.normal };
  const high = head && !missile ? faceMet(tree, head, motion) : undefined;
  return high && { kind: 'block', normal: high.normal };
}

/** Backs the foot along its motion until it is clear of every face that is flat enough. */
function restOn(tree: FaceTree, probe: Probe, motion: Vec3, leastUp: number): Answer | undefined {
  const sphere = { centre: probe.foot.centre, radiusM: probe.foot.radiusM };
  let { spare } = probe;
  let floor = undefined as Face | undefined;
  findFace(tree, sphere, (face) => {
    const approachM = -dot(face.normal, motion);
    if (face.normal[2] <= leastUp || approachM <= EPSILON_M) return false;
    const share = (sphere.radiusM - heightAbove(face, sphere.centre)) / approachM;
    const left = (1 - share) * spare;
    if (left < spare && left >= LEAST_SPARE) {
      sphere.centre = subtract(sphere.centre, scale(motion, share));
      spare = left;
      floor = face;
    }
    return false;
  });
  if (!floor) return undefined;
  const contact = { normal: floor.normal, distanceM: floor.distanceM, surface: 'firm' } as const;
  return { kind: 'rest', shift: subtract(sphere.centre, probe.foot.centre), spare, contact, floor };
}

function escape(tree: FaceTree, spheres: readonly Sphere[], hollow: boolean): Answer | undefined {
  let shift = ZERO;
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    const before = shift;
    for (const { centre, radiusM } of spheres) {
      const sphere = { centre: add(centre, shift), radiusM };
      const buried = !hollow && holdsCentre(tree, sphere);
      const face = nearestFace(tree, sphere);
      if (!face && buried) return BLOCK;
      if (!face) continue;
      const heightM = heightAbove(face, sphere.centre);
      const clearM = buried || hollow || heightM > 0 ? radiusM : -radiusM;
      shift = add(shift, scale(face.normal, clearM - heightM));
    }
    if (shift === before) return pushes > 0 ? { kind: 'push', shift } : undefined;
  }
  return BLOCK;
}

/** Of the faces that cut a sphere, the one that it is least far through. */
function nearestFace(tree: FaceTree, sphere: Sphere): Face | undefined {
  let nearest: Face | undefined;
  findFace(tree, sphere, (face) => {
    const { centre } = sphere;
    if (!nearest || heightAbove(face, centre) > heightAbove(nearest, centre)) nearest = face;
    return false;
  });
  return nearest;
}
