import type { PlaceReceipt } from '../../../shared/ipc/receipts.ts';
import { add, length, subtract } from '../../../shared/space/frame.ts';
import { landblockOf, landblockOffset, type Position } from '../../../shared/space/position.ts';
import type { Outlook } from '../land/outlook.ts';
import type { Barriers, Spot } from '../solids/barriers.ts';
import type { ScreenBox, ScreenPoint, View } from '../view.ts';
import type { Standing } from './cast.ts';

/** Names and speech are shown this far from the camera. */
export const PLATE_REACH_M = 45;

/** Following a line of sight costs more than drawing a figure, so its answer is kept this long. */
const SIGHT_KEPT_MS = 150;

type Told = Pick<PlaceReceipt, 'guid' | 'name' | 'role' | 'colour' | 'selectable'>;

/** An entity as one frame shows it. */
export interface Sighting extends Told {
  readonly followed: boolean;
  readonly selected: boolean;
  /** Whether its model has arrived. */
  readonly loaded: boolean;
  readonly drawn: boolean;
  readonly position: Position;
  /** From the camera. */
  readonly distanceM: number;
  /** Its middle and its top, when they are on the canvas. */
  readonly screen: ScreenPoint | undefined;
  readonly screenTop: ScreenPoint | undefined;
  /** Around an upright cylinder of its size, when some of that is on the canvas. */
  readonly bounds: ScreenBox | undefined;
  /** Whether its head is on the canvas, within reach of a plate, and behind no wall or hill. */
  readonly inSight: boolean;
}

export interface Viewpoint {
  readonly view: View;
  readonly eye: Spot;
  readonly barriers: Barriers;
  readonly outlook: Outlook;
  readonly nowMs: number;
}

/** Whether each entity's head was last found behind a wall, and until when that is trusted. */
export type SightLines = WeakMap<
  PlaceReceipt,
  { readonly clear: boolean; readonly untilMs: number }
>;

export function sightingOf(
  standing: Standing,
  { view, eye, barriers, nowMs }: Viewpoint,
  lines: SightLines,
  followed: number | undefined,
  selected: number | undefined,
): Sighting {
  const { shown, figure, loaded, cell, frame, gate } = standing;
  const { guid, name, role, colour, selectable } = shown.placed;
  const heightM = figure?.heightM ?? 0;
  const above = (share: number) => add(frame.origin, [0, 0, heightM * share]);
  const distanceM = length(subtract(frame.origin, view.eye));
  const screenTop = view.project(above(1.06));
  const near = screenTop !== undefined && distanceM < PLATE_REACH_M;
  // A door or a statue must not hide its own words.
  const ownM = role === 'object' ? heightM / 2 : 0;
  const origin = subtract(frame.origin, landblockOffset(view.origin, landblockOf(cell)));
  return {
    guid,
    name,
    role,
    colour,
    selectable,
    followed: guid === followed,
    selected: guid === selected,
    loaded,
    drawn: gate === 'drawn',
    position: { cell, origin, rotation: frame.rotation },
    distanceM,
    screen: view.project(above(0.5)),
    screenTop,
    // These are worked out on demand, since most entities have no plate.
    get bounds() {
      return figure && view.boxAround(frame.origin, figure.footprintM, heightM);
    },
    get inSight() {
      const known = lines.get(shown.placed);
      if (!near || (known && nowMs < known.untilMs)) return near && known?.clear === true;
      const { clearM, lengthM } = barriers.trace(eye, above(0.9), 0);
      const clear = clearM >= lengthM - ownM;
      // Unequal times spread a crowd's lines over several frames.
      lines.set(shown.placed, { clear, untilMs: nowMs + SIGHT_KEPT_MS + (guid % 100) });
      return clear;
    },
  };
}
