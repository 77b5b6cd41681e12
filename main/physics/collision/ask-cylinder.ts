// How an upright cylinder answers. To a sphere it is as if its rim were square.

import type { Cylinder, Sphere } from '../../../shared/assets/collision.ts';
import { subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { directionOf, EPSILON_M, UP } from './limits.ts';
import { BLOCK, dropOf, restBy, type Answer, type Probe, type Question } from './probe.ts';

const DOWN: Vec3 = [0, 0, -1];

function isAbreast({ base, radiusM }: Cylinder, x: number, y: number, otherM: number): boolean {
  return (x - base[0]) ** 2 + (y - base[1]) ** 2 <= (radiusM + otherM - EPSILON_M) ** 2;
}

function overlaps(cylinder: Cylinder, { centre, radiusM }: Sphere): boolean {
  const halfM = cylinder.heightM / 2;
  const level = Math.abs(cylinder.base[2] + halfM - centre[2]) <= halfM + radiusM - EPSILON_M;
  return level && isAbreast(cylinder, centre[0], centre[1], radiusM);
}

/** Of the side or the end that a sphere came from. */
function normalFor(cylinder: Cylinder, { centre, radiusM }: Sphere, motion: Vec3): Vec3 {
  const [x, y] = subtract(centre, motion);
  if (isAbreast(cylinder, x, y, radiusM)) return motion[2] <= 0 ? UP : DOWN;
  return directionOf([x - cylinder.base[0], y - cylinder.base[1], 0]) ?? UP;
}

export function askCylinder(
  cylinder: Cylinder,
  probe: Probe,
  question: Question,
): Answer | undefined {
  const { foot, head, motion } = probe;
  const hit = overlaps(cylinder, foot) ? foot : head && overlaps(cylinder, head) && head;
  if (!hit) return undefined;
  const topM = cylinder.base[2] + cylinder.heightM;
  const liftM = topM + foot.radiusM - foot.centre[2];
  const top = { normal: UP, distanceM: -topM, surface: 'rounded' } as const;
  switch (question.kind) {
    case 'advance': {
      const normal = normalFor(cylinder, hit, motion);
      if (probe.footing !== 'none') {
        return { kind: hit === foot && liftM <= probe.stepUpM ? 'bump' : 'slide', normal };
      }
      if (probe.missile) return hit === foot ? { kind: 'block', normal } : undefined;
      return { kind: hit === foot ? 'strike' : 'block', normal };
    }
    case 'land': {
      if (Math.abs(motion[2]) < EPSILON_M) return BLOCK;
      const share = -liftM / motion[2];
      const [x, y] = [foot.centre[0] - motion[0] * share, foot.centre[1] - motion[1] * share];
      return isAbreast(cylinder, x, y, foot.radiusM)
        ? restBy(probe, share, motion, top)
        : undefined;
    }
    case 'rise': {
      const drop = dropOf(probe, question.reachM);
      return restBy(probe, -liftM / drop[2], drop, top);
    }
    case 'support':
    case 'overlap':
    case 'escape':
      return BLOCK;
  }
}
