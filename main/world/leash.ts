// Keeps a remote whose positions have stopped from running off into the distance.

import { length } from '../../shared/space/frame.ts';
import { displacement, isIndoors, type Position } from '../../shared/space/position.ts';

const OUTDOORS = { slackM: 10, lengthM: 50 };
const INDOORS = { slackM: 5, lengthM: 20 };

/** The share of a step that the leash allows, from 1 while it is slack to 0 at its end. */
export function leeway(anchor: Position, here: Position): number {
  const { slackM, lengthM } = isIndoors(anchor.cell) ? INDOORS : OUTDOORS;
  const leftM = lengthM - length(displacement(anchor, here));
  return Math.max(0, Math.min(1, leftM / (lengthM - slackM)));
}
