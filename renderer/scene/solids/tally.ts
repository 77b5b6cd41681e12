import { dot, subtract } from '../../../shared/space/frame.ts';
import type { Obstacle } from './obstacle.ts';
import { holds, meetsSphere, partOf, type Ray, type Span } from './ray.ts';

/** What one ray has met so far: the nearest wall, and the clutter that it may look past. */
export class Tally {
  clearM: number;
  readonly #clutter: { readonly obstacle: Obstacle; readonly ray: Ray }[] = [];

  constructor(clearM: number) {
    this.clearM = clearM;
  }

  stopAt(distanceM: number): void {
    this.clearM = Math.min(this.clearM, distanceM);
  }

  /** Tests one span of the ray, as measured in the obstacles' own landblock. */
  meet(obstacles: Iterable<Obstacle>, ray: Ray, span: Span, wallGirthM: number): void {
    const part = partOf(ray, span);
    for (const obstacle of obstacles) {
      if (!meetsSphere(part, obstacle.bounds)) continue;
      if (obstacle.girthM < wallGirthM) this.#clutter.push({ obstacle, ray });
      else this.stopAt(span.startM + obstacle.firstTouchM(part));
    }
  }

  restM(distanceM: number): number {
    return this.#clutter
      .map(({ obstacle, ray }) => spanThrough(obstacle, ray))
      .sort((a, b) => b.startM - a.startM)
      .reduce((restM, span) => (holds(span, restM) ? Math.max(0, span.startM) : restM), distanceM);
  }
}

/** From the ball's first touch to its last, along the whole line. It is empty for a miss. */
function spanThrough(obstacle: Obstacle, ray: Ray): Span {
  const middleM = dot(subtract(obstacle.bounds.centre, ray.from), ray.direction);
  const reachM = obstacle.bounds.radiusM + ray.radiusM;
  const [beforeM, beyondM] = [middleM - reachM, middleM + reachM];
  return {
    startM: beforeM + obstacle.firstTouchM(partOf(ray, { startM: beforeM, endM: beyondM })),
    endM: beyondM - obstacle.firstTouchM(partOf(ray, { startM: beyondM, endM: beforeM })),
  };
}
