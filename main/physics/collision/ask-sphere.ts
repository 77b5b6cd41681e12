// How a sphere answers.

import type { Sphere } from '../../../shared/assets/collision.ts';
import { dot, scale, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import { directionOf, EPSILON_M, LANDING_UP } from './limits.ts';
import { BLOCK, dropOf, restBy, type Answer, type Probe, type Question } from './probe.ts';

function overlaps({ centre: a, radiusM }: Sphere, { centre: b, radiusM: otherM }: Sphere): boolean {
  const apartSquared = (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
  return apartSquared <= (radiusM + otherM - EPSILON_M) ** 2;
}

/** Nothing stands on a sphere that is `alive`. */
export function askSphere(
  sphere: Sphere,
  probe: Probe,
  question: Question,
  alive: boolean,
): Answer | undefined {
  const { foot, head, motion } = probe;
  const hit = overlaps(sphere, foot) ? foot : head && overlaps(sphere, head) && head;
  if (!hit) return undefined;
  switch (question.kind) {
    case 'advance': {
      const normal = directionOf(subtract(subtract(hit.centre, motion), sphere.centre));
      if (!normal) return BLOCK;
      if (probe.footing !== 'none') {
        const liftM = sphere.centre[2] + sphere.radiusM + foot.radiusM - foot.centre[2];
        return { kind: hit === foot && liftM <= probe.stepUpM ? 'bump' : 'slide', normal };
      }
      if (probe.missile) return hit === foot ? { kind: 'block', normal } : undefined;
      return { kind: hit === foot ? 'strike' : 'block', normal };
    }
    case 'land':
      if (alive) return undefined;
      return dot(motion, motion) < EPSILON_M ? BLOCK : restOn(sphere, probe, motion, LANDING_UP);
    case 'rise':
      if (alive) return undefined;
      return restOn(sphere, probe, dropOf(probe, question.reachM), question.leastUp);
    case 'support':
    case 'overlap':
    case 'escape':
      return BLOCK;
  }
}

/** Backs the foot along its motion to where it touches the sphere. */
function restOn(sphere: Sphere, probe: Probe, motion: Vec3, leastUp: number): Answer | undefined {
  const touchM = sphere.radiusM + probe.foot.radiusM;
  const apart = subtract(probe.foot.centre, sphere.centre);
  const toward = dot(motion, apart);
  const squared = dot(motion, motion);
  const root = Math.sqrt(toward ** 2 - (dot(apart, apart) - touchM ** 2) * squared);
  const share = (toward + root) / squared;
  const normal = scale(subtract(apart, scale(motion, share)), 1 / touchM);
  const distanceM = -dot(normal, sphere.centre) - sphere.radiusM;
  const answer = restBy(probe, share, motion, { normal, distanceM, surface: 'rounded' });
  return answer.kind === 'rest' && normal[2] <= leastUp ? undefined : answer;
}
