// Tells the shaders of one frame's sun, shadows, fog and lamps.

import { add, scale } from '../../shared/space/frame.ts';
import { columnOf, LANDBLOCK_SIZE_M, rowOf } from '../../shared/space/position.ts';
import type { Shot } from './chase-camera.ts';
import { Lamplighter } from './lamplighter.ts';
import type { Outlook } from './land/outlook.ts';
import { DAYLIGHT } from './land/rooms.ts';
import type { Workshop } from './resources/workshop.ts';
import { DRIFT_REPEAT_S, NOISE_REPEAT_M, writeFrame } from './shaders/common.ts';
import { ShadowBox } from './shadow-box.ts';
import type { Air } from './sky/sky.ts';

/** Lamps and lanterns are chosen around points this far ahead of the camera. */
const FOCUS_M = { lamps: 8, lanterns: 18 };
/** How much of the daylight at a room's exit is left at night. */
const MOONLIGHT_SHARE = 0.15;

export class Lighting {
  readonly #workshop: Workshop;
  readonly #lamps = new Lamplighter();
  readonly #lanterns = new Lamplighter();
  #darkness = 0;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  /** Whether lights that stand outdoors make any difference. */
  get isDark(): boolean {
    return this.#darkness > 0;
  }

  /** Gives the part of the scene that has shadows. */
  setSun({ uniforms }: Air, { eye, pivot, gaze }: Shot, origin: number, nowMs: number): ShadowBox {
    const { shadowReachM, shadowMapSize } = this.#workshop.quality;
    const middle = add(pivot.point, scale([gaze[0], gaze[1], 0], shadowReachM * 0.55));
    const box = new ShadowBox(middle, uniforms.sunDirection, shadowReachM, shadowMapSize);
    const phaseM = (index: number) => (index * LANDBLOCK_SIZE_M) % NOISE_REPEAT_M;
    this.#darkness = uniforms.darkness[0];
    writeFrame(this.#workshop.materials.frame, {
      ...uniforms,
      eye: eye.point,
      drift: [phaseM(columnOf(origin)), phaseM(rowOf(origin)), (nowMs / 1000) % DRIFT_REPEAT_S],
      shadowX: box.rows[0],
      shadowY: box.rows[1],
      shadowZ: box.rows[2],
      shadowTexel: [box.texelM, 1 / shadowMapSize],
    });
    return box;
  }

  setLamps(outlook: Outlook, { eye, gaze }: Shot, elapsedMs: number): void {
    const { materials } = this.#workshop;
    const { lamps, lanterns } = outlook;
    const darkness = this.#darkness;
    const ahead = (distanceM: number) => add(eye.point, scale(gaze, distanceM));
    this.#lamps.light(materials.lamps, lamps, ahead(FOCUS_M.lamps), elapsedMs, ({ colour }) =>
      colour === DAYLIGHT ? 1 - darkness * (1 - MOONLIGHT_SHARE) : 1,
    );
    outlook.shade(this.#lamps.lit);
    this.#lanterns.light(
      materials.lanterns,
      lanterns,
      ahead(FOCUS_M.lanterns),
      elapsedMs,
      () => darkness,
    );
  }
}
