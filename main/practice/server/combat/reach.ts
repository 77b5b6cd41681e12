import { gapM } from '../../../physics/motion/index.ts';
import { reachOf } from '../fixture.ts';
import type { Thing } from '../thing.ts';

/** Between their surfaces. */
export function gapBetween(a: Thing, b: Thing): number {
  return gapM({ ...reachOf(a), position: a.position }, { ...reachOf(b), position: b.position });
}
