// Where things fall on the radar's dial, which runs from -1 to 1 with y down and the heading up.

import type { Blip, Radar } from '../../../shared/ipc/radar.ts';
import { RADIANS_PER_DEGREE } from '../../../shared/space/frame.ts';

/** How near the pointer must be to a blip. */
const REACH = 0.11;

export interface DialPoint {
  readonly x: number;
  readonly y: number;
}

export function plotter(headingDeg: number, rangeM: number) {
  const sin = Math.sin(headingDeg * RADIANS_PER_DEGREE) / rangeM;
  const cos = Math.cos(headingDeg * RADIANS_PER_DEGREE) / rangeM;
  return ({ eastM, northM }: Pick<Blip, 'eastM' | 'northM'>): DialPoint => ({
    x: eastM * cos - northM * sin,
    y: -(eastM * sin + northM * cos),
  });
}

export function blipAt(radar: Radar, headingDeg: number, point: DialPoint): Blip | undefined {
  const plot = plotter(headingDeg, radar.rangeM);
  let nearest: Blip | undefined;
  let least = REACH;
  for (const blip of radar.blips) {
    const { x, y } = plot(blip);
    const away = Math.hypot(x - point.x, y - point.y);
    if (away < least) [nearest, least] = [blip, away];
  }
  return nearest;
}
