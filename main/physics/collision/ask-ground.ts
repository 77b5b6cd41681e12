// How terrain answers. It meets only a body's lowest point, and only ever lifts it straight up.

import { CELL_SIZE_M } from '../../../shared/space/position.ts';
import { sampleGround } from '../../../shared/terrain/surface.ts';
import { eastOf, isOver, northOf, waterDepthM, type LandCell } from './cell.ts';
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
  const xM = centre[0] - eastOf(cell.landblock, home);
  const yM = centre[1] - northOf(cell.landblock, home);
  const { heightM, normal } = sampleGround(cell.ground, xM, yM);
  const depthM = waterDepthM(cell, Math.round(xM / CELL_SIZE_M), Math.round(yM / CELL_SIZE_M));
  const gapM = (centre[2] - radiusM - heightM) * normal[2] + depthM;
  if (gapM > EPSILON_M) return undefined;

  const sunk = gapM < -EPSILON_M;
  if (sunk && question.kind === 'support') return BLOCK;
  if (question.kind !== 'rise' && probe.footing === 'walkable' && !isWalkable(normal)) {
    return sunk ? BLOCK : undefined;
  }
  const distanceM = -(normal[0] * centre[0] + normal[1] * centre[1] + normal[2] * heightM);
  const contact = { normal, distanceM, surface: depthM > 0 ? 'water' : 'firm' } as const;
  if (!sunk) return { kind: 'touch', contact };

  const liftM = -gapM / normal[2];
  if (question.kind !== 'rise') {
    return { kind: 'rest', shift: [0, 0, liftM], spare: probe.spare, contact };
  }
  const drop = dropOf(probe, question.reachM);
  const answer = restBy(probe, -liftM / drop[2], drop, contact);
  return answer.kind === 'rest' ? answer : { kind: 'block', contact };
}
