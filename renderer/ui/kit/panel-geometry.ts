// Between a panel's box in pixels and its place, which holds at any window size and scale.

import type { PanelPlace } from '../../../shared/ipc/layout.ts';
import { clamp } from '../../../shared/scalar.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that panels have, and the size of a rem, in pixels. */
export interface Desk extends Size {
  readonly remPx: number;
}

function share(offset: number, slack: number): number {
  return slack > 0 ? clamp(offset / slack, 0, 1) : 0;
}

export function moved(place: PanelPlace, box: Box, desk: Desk, dx: number, dy: number): PanelPlace {
  return {
    ...place,
    x: share(box.left + dx, desk.width - box.width),
    y: share(box.top + dy, desk.height - box.height),
  };
}

/** Its top left stays, until its far side meets the desk's edge. `least` is in rem. */
export function resized(least: Size, box: Box, desk: Desk, dx: number, dy: number): PanelPlace {
  const width = Math.max(least.width * desk.remPx, Math.min(box.width + dx, desk.width));
  const height = Math.max(least.height * desk.remPx, Math.min(box.height + dy, desk.height));
  const size = { x: 0, y: 0, width: width / desk.remPx, height: height / desk.remPx };
  return moved(size, { ...box, width, height }, desk, 0, 0);
}
