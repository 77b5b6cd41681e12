import type { PlaceReceipt } from '../../../shared/ipc/receipts.ts';
import { add, length, subtract } from '../../../shared/space/frame.ts';
import { landblockOf, landblockOffset, type Position } from '../../../shared/space/position.ts';
import type { ScreenPoint, View } from '../view.ts';
import type { Standing } from './cast.ts';

/** An entity as one frame shows it. */
export interface Sighting extends Pick<PlaceReceipt, 'guid' | 'name' | 'role'> {
  readonly followed: boolean;
  /** Whether its model has arrived. */
  readonly loaded: boolean;
  readonly position: Position;
  /** From the camera. */
  readonly distanceM: number;
  /** Its middle and its top, when they are on the canvas. */
  readonly screen: ScreenPoint | undefined;
  readonly screenTop: ScreenPoint | undefined;
}

export function sightingOf(standing: Standing, view: View, followed: boolean): Sighting {
  const { shown, figure, loaded, cell, frame } = standing;
  const { guid, name, role } = shown.placed;
  const above = (share: number) =>
    view.project(add(frame.origin, [0, 0, (figure?.heightM ?? 0) * share]));
  const origin = subtract(frame.origin, landblockOffset(view.origin, landblockOf(cell)));
  return {
    guid,
    name,
    role,
    followed,
    loaded,
    position: { cell, origin, rotation: frame.rotation },
    distanceM: length(subtract(frame.origin, view.eye)),
    screen: above(0.5),
    screenTop: above(1.06),
  };
}
