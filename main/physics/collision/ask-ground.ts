// How terrain answers. It meets only a body's lowest point, and only ever lifts it straight up.

import { heightAbove } from '../../../shared/space/plane.ts';
import { contactSeenFrom, isOver, seenBy, triangleAt, waterDepthM, type LandCell } from './cell.ts';
import { EPSILON_M, isWalkable } from './limits.ts';
import { BLOCK, dropOf, restBy, type Answer, type Probe, type Question } from './probe.ts';

/** `home` is the landblock that the probe is measured from. */
export function askGround(
  cell: LandCell,
  home: number,
  probe: Probe,
  question: Question,
): Answer | undefined {
  const { centre, radiusM } = probe.foot;
  if (!isOver(cell, home, centre, 0)) return undefined;
  if (cell.openSea && !probe.missile) return BLOCK;
  const local = seenBy(cell, home, centre);
  const triangle = triangleAt(cell, local);
  const { normal } = triangle;
  const gapM = heightAbove(triangle, local) - radiusM * normal[2] + waterDepthM(cell, local);
  if (!Number.isFinite(gapM)) return BLOCK;
  if (gapM > EPSILON_M) return undefined;

  const sunk = gapM < -EPSILON_M;
  if (sunk && question.kind === 'support') return BLOCK;
  if (question.kind !== 'rise' && probe.footing === 'walkable' && !isWalkable(normal)) {
    return sunk ? BLOCK : undefined;
  }
  const contact = contactSeenFrom(home, triangle, cell.landblock);
  if (!sunk) return { kind: 'touch', contact };

  const liftM = -gapM / normal[2];
  if (question.kind !== 'rise') {
    return { kind: 'rest', shift: [0, 0, liftM], spare: probe.spare, contact };
  }
  const drop = dropOf(probe, question.reachM);
  const answer = restBy(probe, -liftM / drop[2], drop, contact);
  return answer.kind === 'rest' ? answer : { kind: 'block', contact };
}
